"""Minimal documents of the formats that the benchmark writes from templates."""
from dataclasses import dataclass


@dataclass(frozen=True)
class FormatTemplate:
    """string.Template texts. A document has $suite, $count and $records; a record has the fields of a test."""

    extension: str
    document: str
    record: str  # $status is one of `statuses`, and $failure is `failure` or empty.
    statuses: tuple[str, str] = ("passed", "failed")
    failure: str = ""
    separator: str = "\n"
    declaration: str = ""  # A second text per test, for the document's comma-separated $declarations.


XML_FAILURE = "<message>$message</message><stack-trace>$trace</stack-trace></failure>"

TEST_FORMATS = {
    "nunit3": FormatTemplate(
        "xml", '<test-run id="0"><test-suite type="Assembly" name="$suite.dll">$records</test-suite></test-run>',
        '<test-case name="$name" classname="$class_name" result="$status" duration="$seconds">$failure'
        "<output>$log</output></test-case>", ("Passed", "Failed"), "<failure>" + XML_FAILURE),
    "nunit2": FormatTemplate(
        "xml", '<test-results name="$suite.dll" total="$count"><test-suite type="Assembly" name="$suite.dll">'
        "<results>$records</results></test-suite></test-results>",
        '<test-case name="$class_name.$name" executed="True" result="$status" time="$seconds">$failure</test-case>',
        ("Success", "Failure"), "<failure>" + XML_FAILURE),
    "xunit": FormatTemplate(
        "xml", '<assemblies><assembly name="$suite.dll"><collection>$records</collection></assembly></assemblies>',
        '<test name="$class_name.$name" type="$class_name" method="$name" time="$seconds" result="$status">$failure'
        "<output>$log</output></test>", ("Pass", "Fail"), '<failure exception-type="$type">' + XML_FAILURE),
    "testng": FormatTemplate(
        "xml", '<testng-results><suite name="$suite"><test name="$suite">$records</test></suite></testng-results>',
        '<class name="$class_name"><test-method name="$name" status="$status" duration-ms="$ms">$failure'
        "</test-method></class>", ("PASS", "FAIL"),
        '<exception class="$type"><message>$message</message><full-stacktrace>$trace</full-stacktrace></exception>'),
    "ctest": FormatTemplate(
        "xml", '<Site BuildName="Linux" Name="builder"><Testing>$records</Testing></Site>',
        '<Test Status="$status"><Name>$class_name.$name</Name><Results><NamedMeasurement name="Execution Time">'
        "<Value>$seconds</Value></NamedMeasurement><Measurement><Value>$log$failure</Value></Measurement></Results>"
        "</Test>", failure="$trace"),
    "qttest": FormatTemplate(
        "xml", '<TestCase name="$suite"><Environment><QtVersion>6.4.2</QtVersion></Environment>$records</TestCase>',
        '<TestFunction name="$name"><Incident type="$status">$failure</Incident><Duration msecs="$ms"/></TestFunction>',
        ("pass", "fail"), "<Description>$message</Description>"),
    "opentest": FormatTemplate(
        "xml", '<e:events xmlns:e="https://schemas.opentest4j.org/reporting/events/0.2.0">$records</e:events>',
        '<e:started id="$index" name="$name"><sources><java:methodSource className="$class_name" methodName="$name"/>'
        '</sources></e:started><e:finished id="$index"><result status="$status">$failure</result></e:finished>',
        ("SUCCESSFUL", "FAILED"), '<java:throwable type="$type">$trace</java:throwable>'),
    "robot": FormatTemplate(
        "xml", '<robot generator="Robot 7.1" schemaversion="5"><suite name="$suite">$records</suite></robot>',
        '<test name="$name"><kw name="Check"><status status="$status"/></kw>'
        '<status status="$status" elapsed="$seconds">$failure</status></test>', ("PASS", "FAIL"), "$message"),
    "ctrf": FormatTemplate(
        "json", '{"results":{"tool":{"name":"junit"},"summary":{"tests":$count},"tests":[$records]}}',
        '{"name":"$name","suite":"$class_name","status":"$status","duration":$ms,"stdout":["$log"]$failure}',
        failure=',"message":"$message","trace":"$trace"', separator=","),
    "cucumber": FormatTemplate(
        "json", '[{"keyword":"Feature","name":"$suite","uri":"$suite.feature","elements":[$records]}]',
        '{"type":"scenario","name":"$name","steps":[{"keyword":"When ","name":"it runs",'
        '"result":{"status":"$status"$failure}}]}', failure=',"error_message":"$trace"', separator=","),
    "jest": FormatTemplate(
        "json", '{"numFailedTestSuites":0,"numTotalTests":$count,"testResults":[{"name":"$suite.test.js",'
        '"assertionResults":[$records]}]}',
        '{"ancestorTitles":["$class_name"],"title":"$name","fullName":"$class_name $name","status":"$status",'
        '"duration":$ms,"failureMessages":[$failure]}', failure='"$trace"', separator=","),
    "vitest": FormatTemplate(
        "json", '{"numTotalTestSuites":1,"numFailedTestSuites":0,"numTotalTests":$count,'
        '"testResults":[{"assertionResults":[$records],"name":"$suite.test.js"}]}',
        '{"ancestorTitles":["$class_name"],"fullName":"$class_name $name","status":"$status","title":"$name",'
        '"duration":$ms,"failureMessages":[$failure],"meta":{}}', failure='"$trace"', separator=","),
    "cucumber-messages": FormatTemplate(
        "ndjson", '{"meta":{"protocolVersion":"34.2.1","implementation":{"name":"cucumber-js"}}}\n'
        '{"testRunStarted":{"timestamp":{"seconds":1777881600}}}\n$records\n{"testRunFinished":{"success":false}}\n',
        '{"pickle":{"id":"p$index","uri":"$suite.feature","name":"$name","steps":[{"id":"s$index","text":"it runs"}]}}'
        '\n{"testCase":{"pickleId":"p$index","id":"c$index","testSteps":[{"id":"t$index","pickleStepId":"s$index"}]}}'
        '\n{"testCaseStarted":{"attempt":0,"testCaseId":"c$index","id":"a$index"}}\n'
        '{"testStepFinished":{"testCaseStartedId":"a$index","testStepId":"t$index",'
        '"testStepResult":{"status":"$status"$failure}}}\n'
        '{"testCaseFinished":{"testCaseStartedId":"a$index","willBeRetried":false}}',
        ("PASSED", "FAILED"), ',"message":"$trace"'),
    "playwright-blob": FormatTemplate(
        "jsonl", '{"method":"onBlobReportMetadata","params":{"version":2}}\n'
        '{"method":"onProject","params":{"project":{"name":"chromium","suites":[{"title":"$suite.spec.js",'
        '"entries":[$declarations]}]}}}\n$records\n{"method":"onEnd","params":{"result":{"status":"failed"}}}\n',
        '{"method":"onTestBegin","params":{"testId":"$suite-$index","result":{"id":"r$index","retry":0}}}\n'
        '{"method":"onTestEnd","params":{"test":{"testId":"$suite-$index","expectedStatus":"passed"},'
        '"result":{"id":"r$index","duration":$ms,"status":"$status","errors":[$failure]}}}',
        failure='{"message":"$message","stack":"$trace"}', declaration='{"testId":"$suite-$index","title":"$name"}'),
    # The document is the one entry of the page's embedded archive.
    "playwright-html": FormatTemplate(
        "html", '{"fileName":"$suite.spec.js","tests":[$records],"files":[],"stats":{"total":$count}}',
        '{"title":"$name","projectName":"chromium","results":[{"status":"$status","duration":$ms,'
        '"errors":[$failure]}]}', failure='{"message":"$trace"}', separator=","),
    "mocha": FormatTemplate(
        "json", '{"stats":{"suites":1,"tests":$count,"passes":0},"tests":[$records],"pending":[],"failures":[]}',
        '{"title":"$name","fullTitle":"$class_name $name","duration":$ms,"currentRetry":0,"err":{$failure}}',
        failure='"message":"$message","stack":"$trace"', separator=","),
    "mochawesome": FormatTemplate(
        "json", '{"stats":{"suites":1,"tests":$count,"passes":0,"testsRegistered":$count},'
        '"results":[{"title":"$suite","suites":[],"tests":[$records]}]}',
        '{"title":"$name","fullTitle":"$class_name $name","duration":$ms,"state":"$status","err":{$failure}}',
        failure='"message":"$message","estack":"$trace"', separator=","),
    "rspec": FormatTemplate(
        "json", '{"version":"3.12.0","examples":[$records],"summary":{"example_count":$count}}',
        '{"id":"./$suite.rb[$index]","description":"$name","full_description":"$class_name $name",'
        '"status":"$status","file_path":"./$suite.rb","run_time":$seconds$failure}',
        failure=',"exception":{"class":"$type","message":"$message","backtrace":[]}', separator=","),
    "playwright": FormatTemplate(
        "json", '{"config":{"rootDir":"/src","forbidOnly":true},"suites":[{"title":"$suite.spec.js",'
        '"file":"$suite.spec.js","specs":[$records]}],"errors":[]}',
        '{"title":"$name","file":"$suite.spec.js","tests":[{"expectedStatus":"passed","projectName":"chromium",'
        '"results":[{"status":"$status","duration":$ms,"stdout":[{"text":"$log"}],"errors":[$failure]}]}]}',
        failure='{"message":"$trace"}', separator=","),
    "allure": FormatTemplate(
        "json", "$records",
        '{"uuid":"$suite","historyId":"$suite","name":"$name","status":"$status","start":1777881600000,'
        '"stop":1777881600040,"labels":[{"name":"testClass","value":"$class_name"}]$failure}',
        failure=',"statusDetails":{"message":"$message","trace":"$trace"}'),
    "gotest": FormatTemplate(
        "json", '{"Action":"start","Package":"$suite"}\n$records\n{"Action":"fail","Package":"$suite"}\n',
        '{"Action":"run","Package":"$suite","Test":"$name"}\n'
        '{"Action":"output","Package":"$suite","Test":"$name","Output":"$log$failure"}\n'
        '{"Action":"$status","Package":"$suite","Test":"$name","Elapsed":$seconds}', ("pass", "fail"), "$message"),
    "dart": FormatTemplate(
        "json", '{"protocolVersion":"0.1.1","runnerVersion":"1.25.7","type":"start","time":0}\n'
        '{"suite":{"id":0,"path":"$suite.dart"},"type":"suite"}\n$records\n{"success":false,"type":"done"}\n',
        '{"test":{"id":$index,"name":"$name","suiteID":0},"type":"testStart","time":0}\n$failure'
        '{"testID":$index,"result":"$status","type":"testDone","time":$ms}', ("success", "failure"),
        '{"testID":$index,"error":"$message","stackTrace":"$trace","isFailure":true,"type":"error"}\n'),
    "tap": FormatTemplate(
        "tap", "TAP version 13\n1..$count\n$records\n", "$status - $class_name $name$failure", ("ok", "not ok"),
        '\n  ---\n  message: "$message"\n  ...'),
}

# A record is one line of the source file $suite, and its status is its hit count.
COVERAGE_FORMATS = {name: FormatTemplate(extension, document, record, ("1", "0")) for name, (
    extension, document, record) in {
    "cobertura": ("xml", '<coverage line-rate="1"><packages><package><classes><class filename="$suite.cs">'
                  "<lines>$records</lines></class></classes></package></packages></coverage>",
                  '<line number="$index" hits="$status"/>'),
    "jacoco": ("xml", '<report name="store"><package name="org"><sourcefile name="$suite.java">$records</sourcefile>'
               "</package></report>", '<line nr="$index" mi="0" ci="$status"/>'),
    "clover": ("xml", '<coverage generated="1"><project><file name="$suite.js">$records</file></project></coverage>',
               '<line num="$index" type="stmt" count="$status"/>'),
    "opencover": ("xml", '<CoverageSession><Modules><Module><Files><File uid="1" fullPath="$suite.cs"/></Files>'
                  '<Classes><Class><Methods><Method><FileRef uid="1"/><SequencePoints>$records</SequencePoints>'
                  "</Method></Methods></Class></Classes></Module></Modules></CoverageSession>",
                  '<SequencePoint vc="$status" sl="$index"/>'),
    "lcov": ("info", "SF:$suite.c\n$records\nend_of_record\n", "DA:$index,$status"),
    "gocover": ("out", "mode: count\n$records\n", "store/$suite.go:$index.1,$index.9 1 $status"),
}.items()}
COVERAGE_FORMATS["istanbul"] = FormatTemplate(
    "json", '{"$suite.js":{"path":"$suite.js","statementMap":{$declarations},"branchMap":{},"s":{$records},"b":{}}}',
    '"$index":$status', ("1", "0"), separator=",", declaration='"$index":{"start":{"line":$index}}')
