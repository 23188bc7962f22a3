<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>BugReport</name>
    <message numerus="yes">
        <source>%1, as for %Ln other test(s)</source>
        <translation>
            <numerusform>%1, as for %Ln other test</numerusform>
            <numerusform>%1, as for %Ln other tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message numerus="yes">
        <source>%Ln new failure(s)</source>
        <translation>
            <numerusform>%Ln new failure</numerusform>
            <numerusform>%Ln new failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fixed</source>
        <translation>
            <numerusform>%Ln fixed</numerusform>
            <numerusform>%Ln fixed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln still failing</source>
        <translation>
            <numerusform>%Ln still failing</numerusform>
            <numerusform>%Ln still failing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln much slower</source>
        <translation>
            <numerusform>%Ln much slower</numerusform>
            <numerusform>%Ln much slower</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln added</numerusform>
            <numerusform>%Ln added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln removed</source>
        <translation>
            <numerusform>%Ln removed</numerusform>
            <numerusform>%Ln removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln flaky</numerusform>
            <numerusform>%Ln flaky</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DownloadCommand</name>
    <message numerus="yes">
        <source>%Ln more artifact(s) skipped.</source>
        <translation>
            <numerusform>%Ln more artifact skipped.</numerusform>
            <numerusform>%Ln more artifacts skipped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FieldTable</name>
    <message numerus="yes">
        <source>Open all %Ln item(s)</source>
        <translation>
            <numerusform>Open %Ln item</numerusform>
            <numerusform>Open all %Ln items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Flaky</name>
    <message numerus="yes">
        <source>Changed outcome %1 times in %Ln run(s).</source>
        <translation>
            <numerusform>Changed outcome %1 times in %Ln run.</numerusform>
            <numerusform>Changed outcome %1 times in %Ln runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %Ln run(s) red.</source>
        <translation>
            <numerusform>Turned %Ln run red.</numerusform>
            <numerusform>Turned %Ln runs red.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln suite</numerusform>
            <numerusform>%Ln suites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln symptom(s)</source>
        <translation>
            <numerusform>%Ln symptom</numerusform>
            <numerusform>%Ln symptoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message numerus="yes">
        <source>%Ln already failing</source>
        <translation>
            <numerusform>%Ln already failing</numerusform>
            <numerusform>%Ln already failing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln also failing on %1</source>
        <translation>
            <numerusform>%Ln also failing on %1</numerusform>
            <numerusform>%Ln also failing on %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln flaky</numerusform>
            <numerusform>%Ln flaky</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarkdownReport</name>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln suite</numerusform>
            <numerusform>%Ln suites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln timed out</source>
        <translation>
            <numerusform>%Ln timed out</numerusform>
            <numerusform>%Ln timed out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cancelled</source>
        <translation>
            <numerusform>%Ln cancelled</numerusform>
            <numerusform>%Ln cancelled</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln passed</numerusform>
            <numerusform>%Ln passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky test(s)</source>
        <translation>
            <numerusform>%Ln flaky test</numerusform>
            <numerusform>%Ln flaky tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more cause(s)</source>
        <translation>
            <numerusform>… and %Ln more cause</numerusform>
            <numerusform>… and %Ln more causes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln suite(s))</source>
        <translation>
            <numerusform>%1 (%Ln suite)</numerusform>
            <numerusform>%1 (%Ln suites)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new failure(s)</source>
        <translation>
            <numerusform>%Ln new failure</numerusform>
            <numerusform>%Ln new failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln symptom(s):</source>
        <translation>
            <numerusform>%Ln symptom:</numerusform>
            <numerusform>%Ln symptoms:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatrixHeader</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln passed</numerusform>
            <numerusform>%Ln passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PdfReport</name>
    <message numerus="yes">
        <source>Left out here: %Ln more. The HTML report lists them all.</source>
        <translation>
            <numerusform>Left out here: %Ln more. The HTML report lists them all.</numerusform>
            <numerusform>Left out here: %Ln more. The HTML report lists them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s), new cause</source>
        <translation>
            <numerusform>%Ln test, new cause</numerusform>
            <numerusform>%Ln tests, new cause</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlainSummary</name>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln suite</numerusform>
            <numerusform>%Ln suites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln flaky</numerusform>
            <numerusform>%Ln flaky</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln passed</numerusform>
            <numerusform>%Ln passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Same cause as %Ln other test(s)</source>
        <translation>
            <numerusform>Same cause as %Ln other test</numerusform>
            <numerusform>Same cause as %Ln other tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The report does not list %Ln removed test(s).</source>
        <translation>
            <numerusform>The report does not list %Ln removed test.</numerusform>
            <numerusform>The report does not list %Ln removed tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln library frame(s)</source>
        <translation>
            <numerusform>%Ln library frame</numerusform>
            <numerusform>%Ln library frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching line(s)</source>
        <translation>
            <numerusform>%Ln matching line</numerusform>
            <numerusform>%Ln matching lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %Ln line(s) between</source>
        <translation>
            <numerusform>Show the %Ln line between</numerusform>
            <numerusform>Show more of the %Ln lines between</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln symptom(s)</source>
        <translation>
            <numerusform>%Ln symptom</numerusform>
            <numerusform>%Ln symptoms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other runs have %Ln more flaky test(s).</source>
        <translation>
            <numerusform>Other runs have %Ln more flaky test.</numerusform>
            <numerusform>Other runs have %Ln more flaky tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>%Ln more line</numerusform>
            <numerusform>%Ln more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s) in the whole trace</source>
        <translation>
            <numerusform>… %Ln more line in the whole trace</numerusform>
            <numerusform>… %Ln more lines in the whole trace</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportStrings</name>
    <message numerus="yes">
        <source>%1 failed of %Ln test(s)</source>
        <translation>
            <numerusform>%1 failed of %Ln test</numerusform>
            <numerusform>%1 failed of %Ln tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… and %Ln more</numerusform>
            <numerusform>… and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not run again</source>
        <translation>
            <numerusform>%Ln not run again</numerusform>
            <numerusform>%Ln not run again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowText</name>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunStatus</name>
    <message numerus="yes">
        <source>%Ln problem(s) may hide failures</source>
        <translation>
            <numerusform>%Ln problem may hide failures</numerusform>
            <numerusform>%Ln problems may hide failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) did not run because a job is missing</source>
        <translation>
            <numerusform>%Ln test did not run because a job is missing</numerusform>
            <numerusform>%Ln tests did not run because a job is missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) that failed in the baseline did not run</source>
        <translation>
            <numerusform>%Ln test that failed in the baseline did not run</numerusform>
            <numerusform>%Ln tests that failed in the baseline did not run</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunSummary</name>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln passed</numerusform>
            <numerusform>%Ln passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln flaky</numerusform>
            <numerusform>%Ln flaky</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Known issue in %Ln test(s): %1</source>
        <translation>
            <numerusform>Known issue in %Ln test: %1</numerusform>
            <numerusform>Known issue in %Ln tests: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more known issue(s)</source>
        <translation>
            <numerusform>%Ln more known issue</numerusform>
            <numerusform>%Ln more known issues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message numerus="yes">
        <source>These %Ln file(s) contain different tests, so they are one run.</source>
        <translation>
            <numerusform>This %Ln file contains different tests, so it is one run.</numerusform>
            <numerusform>These %Ln files contain different tests, so they are one run.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Snippet</name>
    <message numerus="yes">
        <source>This file has only %Ln line(s). The checkout may be at another commit.</source>
        <translation>
            <numerusform>This file has only %Ln line. The checkout may be at another commit.</numerusform>
            <numerusform>This file has only %Ln lines. The checkout may be at another commit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SuspectText</name>
    <message numerus="yes">
        <source>One likely suspect among %Ln commit(s) from %1 to %2.</source>
        <translation>
            <numerusform>One likely suspect among %Ln commit from %1 to %2.</numerusform>
            <numerusform>One likely suspect among %Ln commits from %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no single suspect among %Ln commit(s) from %1 to %2.</source>
        <translation>
            <numerusform>There is no single suspect among %Ln commit from %1 to %2.</numerusform>
            <numerusform>There is no single suspect among %Ln commits from %1 to %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TerminalReport</name>
    <message numerus="yes">
        <source>the newest of %Ln run(s)</source>
        <translation>
            <numerusform>the newest of %Ln run</numerusform>
            <numerusform>the newest of %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln passed</numerusform>
            <numerusform>%Ln passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln flaky</numerusform>
            <numerusform>%Ln flaky</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>%Ln cause</numerusform>
            <numerusform>%Ln causes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more cause(s); --all lists them</source>
        <translation>
            <numerusform>… and %Ln more cause; --all lists it</numerusform>
            <numerusform>… and %Ln more causes; --all lists them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky test(s)</source>
        <translation>
            <numerusform>%Ln flaky test</numerusform>
            <numerusform>%Ln flaky tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failing</source>
        <translation>
            <numerusform>%Ln failing</numerusform>
            <numerusform>%Ln failing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln suite</numerusform>
            <numerusform>%Ln suites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed in earlier runs</source>
        <translation>
            <numerusform>%Ln failed in earlier runs</numerusform>
            <numerusform>%Ln failed in earlier runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new failure(s)</source>
        <translation>
            <numerusform>%Ln new failure</numerusform>
            <numerusform>%Ln new failures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in other runs</source>
        <translation>
            <numerusform>%Ln problem in other runs</numerusform>
            <numerusform>%Ln problems in other runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more symptom(s)</source>
        <translation>
            <numerusform>… and %Ln more symptom</numerusform>
            <numerusform>… and %Ln more symptoms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VariantSummary</name>
    <message numerus="yes">
        <source>Fails on all %Ln variant(s)</source>
        <translation>
            <numerusform>Fails on %Ln variant</numerusform>
            <numerusform>Fails on all %Ln variants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped on %1 of %Ln variant(s)</source>
        <translation>
            <numerusform>Skipped on %1 of %Ln variant</numerusform>
            <numerusform>Skipped on %1 of %Ln variants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fails on %1 of %Ln variant(s)</source>
        <translation>
            <numerusform>Fails on %1 of %Ln variant</numerusform>
            <numerusform>Fails on %1 of %Ln variants</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::CauseActions</name>
    <message numerus="yes">
        <source>Merged %Ln cause(s).</source>
        <translation>
            <numerusform>Merged %Ln cause.</numerusform>
            <numerusform>Merged %Ln causes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Split off %Ln symptom(s).</source>
        <translation>
            <numerusform>Split off %Ln symptom.</numerusform>
            <numerusform>Split off %Ln symptoms.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::CiRunBar</name>
    <message numerus="yes">
        <source>%Ln artifact(s) skipped</source>
        <translation>
            <numerusform>%Ln artifact skipped</numerusform>
            <numerusform>%Ln artifacts skipped</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::CommitsTab</name>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>%Ln more line</numerusform>
            <numerusform>%Ln more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more commit(s)</source>
        <translation>
            <numerusform>%Ln more commit</numerusform>
            <numerusform>%Ln more commits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::CoverageModel</name>
    <message numerus="yes">
        <source>%1 of %Ln line(s) covered</source>
        <translation>
            <numerusform>%1 of %Ln line covered</numerusform>
            <numerusform>%1 of %Ln lines covered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) never ran</source>
        <translation>
            <numerusform>%Ln line never ran</numerusform>
            <numerusform>%Ln lines never ran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln branch(es) taken</source>
        <translation>
            <numerusform>%1 of %Ln branch taken</numerusform>
            <numerusform>%1 of %Ln branches taken</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::CoveragePane</name>
    <message numerus="yes">
        <source>%1 of %2 lines in %Ln file(s).</source>
        <translation>
            <numerusform>%1 of %2 lines in %Ln file.</numerusform>
            <numerusform>%1 of %2 lines in %Ln files.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::DetailHeader</name>
    <message numerus="yes">
        <source>Same cause as %Ln other(s)</source>
        <translation>
            <numerusform>Same cause as %Ln other</numerusform>
            <numerusform>Same cause as %Ln others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::ExportDialog</name>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::HistoryDialog</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln run(s) from the history? The result files are not affected.</source>
        <translation>
            <numerusform>Delete %Ln run from the history? The result files are not affected.</numerusform>
            <numerusform>Delete %Ln runs from the history? The result files are not affected.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::LogFindBar</name>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::LogPane</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::MatrixPane</name>
    <message numerus="yes">
        <source>%Ln test(s) with outcomes that differ by variant</source>
        <translation>
            <numerusform>%Ln test with outcomes that differ by variant</numerusform>
            <numerusform>%Ln tests with outcomes that differ by variant</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) on %1 variants.</source>
        <translation>
            <numerusform>%Ln test on %1 variants.</numerusform>
            <numerusform>%Ln tests on %1 variants.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::NoteDialog</name>
    <message numerus="yes">
        <source>Every failure with these %Ln &amp;cause(s)</source>
        <translation>
            <numerusform>Every failure with this %Ln &amp;cause</numerusform>
            <numerusform>Every failure with these %Ln &amp;causes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these %Ln &amp;test(s)</source>
        <translation>
            <numerusform>Only this %Ln &amp;test</numerusform>
            <numerusform>Only these %Ln &amp;tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… and %Ln more</numerusform>
            <numerusform>… and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::OutcomeFilterButton</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln flaky</numerusform>
            <numerusform>%Ln flaky</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln passed</numerusform>
            <numerusform>%Ln passed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::ProblemPanel</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::Sidebar</name>
    <message numerus="yes">
        <source>%1 has %Ln file(s).</source>
        <translation>
            <numerusform>%1 has %Ln file.</numerusform>
            <numerusform>%1 has %Ln files.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::SourceModel</name>
    <message numerus="yes">
        <source>Line %1 ran, but took only %2 of %Ln branch(es)</source>
        <translation>
            <numerusform>Line %1 ran, but took only %2 of %Ln branch</numerusform>
            <numerusform>Line %1 ran, but took only %2 of %Ln branches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::StatusLine</name>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier run(s)</source>
        <translation>
            <numerusform>%Ln earlier run</numerusform>
            <numerusform>%Ln earlier runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TestTreeModel</name>
    <message numerus="yes">
        <source>%Ln more, in the list</source>
        <translation>
            <numerusform>%Ln more, in the list</numerusform>
            <numerusform>%Ln more, in the list</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TimelineChart</name>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln test</numerusform>
            <numerusform>%Ln tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TimingPane</name>
    <message numerus="yes">
        <source>%Ln test(s) took %1 in all</source>
        <translation>
            <numerusform>%Ln test took %1 in all</numerusform>
            <numerusform>%Ln tests took %1 in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) could not be placed.</source>
        <translation>
            <numerusform>%Ln test could not be placed.</numerusform>
            <numerusform>%Ln tests could not be placed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TraceWriter</name>
    <message numerus="yes">
        <source>%Ln library frame(s)</source>
        <translation>
            <numerusform>%Ln library frame</numerusform>
            <numerusform>%Ln library frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>%Ln more line</numerusform>
            <numerusform>%Ln more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s) in the full trace</source>
        <translation>
            <numerusform>… %Ln more line in the full trace</numerusform>
            <numerusform>… %Ln more lines in the full trace</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TrendChart</name>
    <message numerus="yes">
        <source>%1 of %Ln run(s) had failures.</source>
        <translation>
            <numerusform>%1 of %Ln run had failures.</numerusform>
            <numerusform>%1 of %Ln runs had failures.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::VerdictBar</name>
    <message numerus="yes">
        <source>%Ln test(s) passed</source>
        <translation>
            <numerusform>%Ln test passed</numerusform>
            <numerusform>%Ln tests passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s), %1 new</source>
        <translation>
            <numerusform>%Ln cause, %1 new</numerusform>
            <numerusform>%Ln causes, %1 new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>%Ln cause</numerusform>
            <numerusform>%Ln causes</numerusform>
        </translation>
    </message>
</context>
</TS>
