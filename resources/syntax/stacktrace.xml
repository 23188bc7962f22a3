<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language [
    <!ENTITY source "(?:java|kt|kts|scala|groovy|clj|cs|fs|vb|py|pyx|[cm]?[jt]sx?|vue|go|rs|c|cc|cpp|cxx|h|hh|hpp|s|rb|php|mm?|swift|dart|exs?|feature)">
    <!ENTITY path "(?:[A-Za-z]:)?[\w./\\@~+-]*">
    <!ENTITY name "[\w$`&lt;&gt;|]">
]>
<!-- Stack traces of every language that Assay parses. Each line stands for itself, since frames fold away. -->
<language name="Assay Stack Trace" version="1" kateversion="5.62" section="Other" extensions="" hidden="true" license="MIT">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <!-- The JVM, .NET, JavaScript, Rust and Ruby; then the numbered frames of GDB, sanitizers, PHP and Rust -->
        <RegExpr attribute="Filler" context="Frame" firstNonSpace="true" String="(?:at|from|bei|à|en|в|在|場所) (?:async |new )?"/>
        <RegExpr attribute="Filler" context="Frame" firstNonSpace="true" String="#\d* +(?:0x[0-9a-f]+ +)?(?:in )?|\d+: +(?=\S+::)|❯ "/>
        <!-- Python, then pytest's marked lines -->
        <RegExpr attribute="Filler" context="PythonFrame" firstNonSpace="true" String="File (?=&quot;)"/>
        <RegExpr attribute="Failure" column="0" String="E(?: .*)?$|&gt;(?= )"/>
        <!-- MATLAB -->
        <RegExpr attribute="Filler" context="MatlabFrame" firstNonSpace="true" String="(?:Error in|In) (?=\S+ \()"/>
        <!-- Go -->
        <RegExpr attribute="Text" context="Frame" lookAhead="true" column="0" String="[\w./-]+\.[\w.(*)\[\]]+\(.*\)$"/>
        <RegExpr attribute="Filler" firstNonSpace="true" String="(?:Caused by|Suppressed):|---&gt;|---.*---$|\.\.\. \d+ .*|Traceback \(.*|goroutine \d+ .*|[_=-][ _=-]{5,}$"/>
        <RegExpr attribute="Failure" firstNonSpace="true" String="panic:|FAILED:|FAIL\b|[~^]+$"/>
        <RegExpr attribute="Failure" String="(?&lt;![\w.$\\])[\w.$\\]*(?:Exception|Error|Failure)(?=:| \[|$)"/>
        <IncludeRules context="Place"/>
        <DetectIdentifier/>
      </context>

      <context name="Frame" attribute="Text" lineEndContext="#pop">
        <IncludeRules context="Place"/>
        <RegExpr attribute="Function" String="&name;++(?= ?(?:\[[\w, ]+\])?\(|$)"/>
        <RegExpr attribute="Function" String="(?&lt;=in [`'])[^']+"/>
        <RegExpr attribute="Filler" String=" (?:in|at) |\((?![^()]*\.&source;\b)[^()]*\)|\+0x[0-9a-f]+"/>
        <RegExpr attribute="Text" String="&name;++"/>
      </context>

      <context name="PythonFrame" attribute="Filler" lineEndContext="#pop">
        <RangeDetect attribute="File" char="&quot;" char1="&quot;"/>
        <RegExpr attribute="Function" String="(?&lt;=, in ).+"/>
        <Int attribute="Line"/>
      </context>

      <context name="MatlabFrame" attribute="Text" lineEndContext="#pop">
        <IncludeRules context="Place"/>
        <RegExpr attribute="Function" String="\w++(?=\) at | \(line )"/>
        <RegExpr attribute="Line" String="(?&lt;= at |line )\d+"/>
        <DetectIdentifier/>
      </context>

      <context name="Place" attribute="Text" lineEndContext="#stay">
        <RegExpr attribute="File" context="LineNumber" String="(?&lt;![\w./\\@~+-])&path;\.&source;(?=:|\(\d|\)| \(|$)"/>
      </context>

      <context name="LineNumber" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop">
        <RegExpr attribute="Line" String=":(?:line )?\d+|\(\d+(?:,\d+)?\)"/>
        <RegExpr attribute="Function" String="(?&lt;=\d): in \S+$"/>
      </context>
    </contexts>

    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal" spellChecking="false"/>
      <itemData name="Filler" defStyleNum="dsComment" spellChecking="false"/>
      <itemData name="Failure" defStyleNum="dsError" spellChecking="false"/>
      <itemData name="Function" defStyleNum="dsFunction" spellChecking="false"/>
      <itemData name="File" defStyleNum="dsDataType" spellChecking="false"/>
      <itemData name="Line" defStyleNum="dsDecVal" spellChecking="false"/>
    </itemDatas>
  </highlighting>
</language>
