<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Axis</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>BugReport</name>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>Stacktrace</translation>
    </message>
    <message>
        <source>Standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehlerausgabe</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message numerus="yes">
        <source>%1, as for %Ln other test(s)</source>
        <translation>
            <numerusform>%1, wie bei %Ln weiteren Test</numerusform>
            <numerusform>%1, wie bei %Ln weiteren Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>%1 (the end only)</source>
        <translation>%1 (nur das Ende)</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>Verdächtige Commits</translation>
    </message>
    <message>
        <source>Re-run</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Known issue</source>
        <translation>Bekanntes Problem</translation>
    </message>
    <message>
        <source>First failing run</source>
        <translation>Erster fehlgeschlagener Lauf</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1: %2 und %3</translation>
    </message>
    <message>
        <source>%1: %2, %3 and others</source>
        <translation>%1: %2, %3 und weitere</translation>
    </message>
    <message>
        <source>%1: %2, %3 and %4 more</source>
        <translation>%1: %2, %3 und %4 mehr</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>Sollwert</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>Istwert</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>New failures</source>
        <translation>Neue Fehlschläge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new failure(s)</source>
        <translation>
            <numerusform>%Ln neuer Fehlschlag</numerusform>
            <numerusform>%Ln neue Fehlschläge</numerusform>
        </translation>
    </message>
    <message>
        <source>They fail now, and did not in the baseline</source>
        <translation>Schlagen jetzt fehl, in der Referenz nicht</translation>
    </message>
    <message>
        <source>Still failing, for another cause</source>
        <translation>Weiter fehlgeschlagen, andere Ursache</translation>
    </message>
    <message>
        <source>They failed differently in the baseline</source>
        <translation>Schlugen in der Referenz anders fehl</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Behoben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fixed</source>
        <translation>
            <numerusform>%Ln behoben</numerusform>
            <numerusform>%Ln behoben</numerusform>
        </translation>
    </message>
    <message>
        <source>They failed in the baseline, and pass now</source>
        <translation>Schlugen in der Referenz fehl und bestehen jetzt</translation>
    </message>
    <message>
        <source>Still failing</source>
        <translation>Weiter fehlgeschlagen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln still failing</source>
        <translation>
            <numerusform>%Ln weiter fehlgeschlagen</numerusform>
            <numerusform>%Ln weiter fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>They fail as they did in the baseline</source>
        <translation>Schlagen wie in der Referenz fehl</translation>
    </message>
    <message>
        <source>Much slower</source>
        <translation>Viel langsamer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln much slower</source>
        <translation>
            <numerusform>%Ln viel langsamer</numerusform>
            <numerusform>%Ln viel langsamer</numerusform>
        </translation>
    </message>
    <message>
        <source>They take far longer than in the baseline</source>
        <translation>Dauern viel länger als in der Referenz</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln hinzugefügt</numerusform>
            <numerusform>%Ln hinzugefügt</numerusform>
        </translation>
    </message>
    <message>
        <source>The baseline does not have them</source>
        <translation>Fehlen in der Referenz</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln removed</source>
        <translation>
            <numerusform>%Ln entfernt</numerusform>
            <numerusform>%Ln entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the baseline has them</source>
        <translation>Gibt es nur in der Referenz</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>Instabil</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln instabil</numerusform>
            <numerusform>%Ln instabil</numerusform>
        </translation>
    </message>
    <message>
        <source>They changed outcome, as they have before</source>
        <translation>Wechselten das Ergebnis, wie schon zuvor</translation>
    </message>
</context>
<context>
    <name>Column</name>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
</context>
<context>
    <name>CommandLineParser</name>
    <message>
        <source>There is no option %1.</source>
        <translation>Die Option %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no option --%1. Did you mean --%2?</source>
        <translation>Die Option --%1 gibt es nicht. Meinten Sie --%2?</translation>
    </message>
    <message>
        <source>The command comes before its options, as in &quot;assay %1 ...&quot;.</source>
        <translation>Der Befehl steht vor seinen Optionen, etwa &quot;assay %1 ...&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a path. Did you mean &quot;%2&quot;?</source>
        <translation>„%1“ ist weder ein Befehl noch ein Pfad. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;. It is one of: %3.</source>
        <translation>„%2“ ist für --%1 ungültig. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>--output needs a file&apos;s name.</source>
        <translation>--output erwartet einen Dateinamen.</translation>
    </message>
    <message>
        <source>--filter is wrong: %1</source>
        <translation>--filter ist ungültig: %1</translation>
    </message>
    <message>
        <source>One of the paths is empty.</source>
        <translation>Einer der Pfade ist leer.</translation>
    </message>
    <message>
        <source>Name two paths: the base and the new results.</source>
        <translation>Geben Sie zwei Pfade an: die Referenz und die neuen Ergebnisse.</translation>
    </message>
    <message>
        <source>The ending of %1 names no format. Add --format with one of: %2.</source>
        <translation>Die Endung von %1 steht für kein Format. Ergänzen Sie --format mit einem dieser Werte: %2.</translation>
    </message>
    <message>
        <source>--%1 needs a file&apos;s name.</source>
        <translation>--%1 braucht einen Dateinamen.</translation>
    </message>
    <message>
        <source>Name two logs: the passing and the failing one.</source>
        <translation>Geben Sie zwei Logs an: das bestandene und das fehlgeschlagene.</translation>
    </message>
    <message>
        <source>Name one URL, and a directory with -o.</source>
        <translation>Geben Sie eine URL und mit -o ein Verzeichnis an.</translation>
    </message>
    <message>
        <source>Name an action: add, list or remove.</source>
        <translation>Geben Sie eine Aktion an: add, list oder remove.</translation>
    </message>
    <message>
        <source>--size-limit takes a positive number of megabytes, and applies to &quot;history add&quot;.</source>
        <translation>--size-limit erwartet eine positive Zahl von Megabytes und gilt für &quot;history add&quot;.</translation>
    </message>
    <message>
        <source>&quot;history list&quot; takes no path. Name the history with --history.</source>
        <translation>&quot;history list&quot; nimmt keinen Pfad an. Geben Sie den Verlauf mit --history an.</translation>
    </message>
    <message>
        <source>Name the runs by the ids that &quot;history list&quot; shows.</source>
        <translation>Geben Sie die Läufe mit den IDs an, die &quot;history list&quot; zeigt.</translation>
    </message>
    <message>
        <source>There is no directory %1.</source>
        <translation>Den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Name the directory with -d, and nothing else.</source>
        <translation>Geben Sie nur den Ordner an, und zwar mit -d.</translation>
    </message>
    <message>
        <source>Name a result file, a directory or an archive.</source>
        <translation>Geben Sie eine Ergebnisdatei, einen Ordner oder ein Archiv an.</translation>
    </message>
    <message>
        <source>--base-runs takes a number from 1 to %1.</source>
        <translation>--base-runs erwartet eine Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>--base-runs needs one URL as the only path, and --runs auto.</source>
        <translation>--base-runs benötigt eine URL als einzigen Pfad sowie --runs auto.</translation>
    </message>
    <message>
        <source>The history stores complete runs, so it takes no --filter.</source>
        <translation>Der Verlauf speichert ganze Läufe und nimmt daher kein --filter an.</translation>
    </message>
    <message>
        <source>Name the directory of results with -d.</source>
        <translation>Geben Sie den Ergebnisordner mit -d an.</translation>
    </message>
</context>
<context>
    <name>CommandRunner</name>
    <message>
        <source>&quot;%1 --help&quot; shows how to call it.</source>
        <translation>&quot;%1 --help&quot; zeigt den Aufruf.</translation>
    </message>
    <message>
        <source>Reading results…</source>
        <translation>Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>No test results were found in %1.</source>
        <translation>In %1 wurden keine Testergebnisse gefunden.</translation>
    </message>
    <message>
        <source>No test results were found in these paths.</source>
        <translation>In diesen Pfaden wurden keine Testergebnisse gefunden.</translation>
    </message>
    <message>
        <source>No test matches the filter.</source>
        <translation>Kein Test passt zum Filter.</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>Bericht: %1</translation>
    </message>
    <message>
        <source>There is no file of known issues at %1.</source>
        <translation>Unter %1 gibt es keine Datei mit bekannten Problemen.</translation>
    </message>
</context>
<context>
    <name>CommandSyntax</name>
    <message>
        <source>Exit with 1 if a test failed or a file has a problem.</source>
        <translation>Endet mit 1, wenn ein Test fehlschlug oder eine Datei ein Problem hat.</translation>
    </message>
    <message>
        <source>Keep credentials in the output.</source>
        <translation>Behält Zugangsdaten in der Ausgabe.</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>Schreibt in FILE statt auf die Standardausgabe.</translation>
    </message>
    <message>
        <source>Follow the files as they change.</source>
        <translation>Verfolgt Änderungen an den Dateien.</translation>
    </message>
    <message>
        <source>List every cause, test and suite.</source>
        <translation>Listet alle Ursachen, Tests und Suiten auf.</translation>
    </message>
    <message>
        <source>By default FILE&apos;s ending decides, or else it is json.</source>
        <translation>Ohne Angabe entscheidet die Endung von FILE, sonst gilt json.</translation>
    </message>
    <message>
        <source>Write the report to FILE instead of DIR/merged-report.html.</source>
        <translation>Schreibt den Bericht in FILE statt in DIR/merged-report.html.</translation>
    </message>
    <message>
        <source>Put a summary into the file that GITHUB_STEP_SUMMARY names, or else print it.</source>
        <translation>Schreibt eine Zusammenfassung in die Datei aus GITHUB_STEP_SUMMARY oder gibt sie sonst aus.</translation>
    </message>
    <message>
        <source>Whether the summary&apos;s causes fold, as they do by default.</source>
        <translation>Ob die Ursachen der Zusammenfassung einklappbar sind (Vorgabe: ja).</translation>
    </message>
    <message>
        <source>By default FILE&apos;s ending decides, or else it is text.</source>
        <translation>Ohne Angabe entscheidet die Endung von FILE, sonst gilt text.</translation>
    </message>
    <message>
        <source>List every changed test in the text.</source>
        <translation>Listet im Text alle geänderten Tests auf.</translation>
    </message>
    <message>
        <source>Exit with 1 if a test newly failed or a file has a problem.</source>
        <translation>Endet mit 1, wenn ein Test neu fehlschlug oder eine Datei ein Problem hat.</translation>
    </message>
    <message>
        <source>What makes a run: a CI execution (the default), a PATH, a file, or all.</source>
        <translation>Was ein Lauf ist: eine CI-Ausführung (Vorgabe), ein PATH, eine Datei oder alles.</translation>
    </message>
    <message>
        <source>Read only the files that match. May be repeated.</source>
        <translation>Liest nur die passenden Dateien. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Pass over the files that match. May be repeated.</source>
        <translation>Übergeht die passenden Dateien. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Give the run a title.</source>
        <translation>Gibt dem Lauf einen Titel.</translation>
    </message>
    <message>
        <source>Label the run with a platform.</source>
        <translation>Kennzeichnet den Lauf mit einer Plattform.</translation>
    </message>
    <message>
        <source>Label the run with a configuration.</source>
        <translation>Kennzeichnet den Lauf mit einer Konfiguration.</translation>
    </message>
    <message>
        <source>Keep only the tests that match, as in &quot;is:failed suite:api&quot;.</source>
        <translation>Behält nur die passenden Tests, etwa &quot;is:failed suite:api&quot;.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Commands, which need no display:</source>
        <translation>Befehle, die kein Display brauchen:</translation>
    </message>
    <message>
        <source>&quot;assay COMMAND --help&quot; shows the options of a command.</source>
        <translation>&quot;assay COMMAND --help&quot; zeigt die Optionen eines Befehls.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Exit status:</source>
        <translation>Exit-Status:</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Erfolgreich.</translation>
    </message>
    <message>
        <source>A wrong call, no results found, or the output could not be written.</source>
        <translation>Falscher Aufruf, keine Ergebnisse gefunden oder Ausgabe nicht schreibbar.</translation>
    </message>
    <message>
        <source>Open test results in a window, to see what broke and why.</source>
        <translation>Öffnet Testergebnisse in einem Fenster und zeigt, was warum fehlschlug.</translation>
    </message>
    <message>
        <source>Print totals, causes, flaky tests, changes and suites.</source>
        <translation>Zeigt Summen, Ursachen, instabile Tests, Änderungen und Suiten.</translation>
    </message>
    <message>
        <source>Write results as HTML, JSON, Markdown, JUnit XML or CSV.</source>
        <translation>Schreibt Ergebnisse als HTML, JSON, Markdown, JUnit-XML oder CSV.</translation>
    </message>
    <message>
        <source>Show what newly fails, and what else changed, between two runs.</source>
        <translation>Zeigt neue Fehlschläge und weitere Änderungen zwischen zwei Läufen.</translation>
    </message>
    <message>
        <source>The format of the list. By default it is text.</source>
        <translation>Das Format der Liste. Standard ist text.</translation>
    </message>
    <message>
        <source>Set the size limit of the history.</source>
        <translation>Legt das Größenlimit des Verlaufs fest.</translation>
    </message>
    <message>
        <source>The directory to download into. Required.</source>
        <translation>Das Zielverzeichnis des Downloads. Erforderlich.</translation>
    </message>
    <message>
        <source>By default it is text.</source>
        <translation>Standard ist text.</translation>
    </message>
    <message>
        <source>The Git working tree of the tested code.</source>
        <translation>Die Git-Arbeitskopie des getesteten Codes.</translation>
    </message>
    <message>
        <source>Read the known issues from FILE instead of the checkout.</source>
        <translation>Liest die bekannten Probleme aus FILE statt aus der Arbeitskopie.</translation>
    </message>
    <message>
        <source>Exit with 1 for a new failure that is not a known issue, or if a file has a problem.</source>
        <translation>Endet mit 1 bei einem neuen Fehlschlag, der kein bekanntes Problem ist, oder wenn eine Datei ein Problem hat.</translation>
    </message>
    <message>
        <source>The history of earlier runs to use.</source>
        <translation>Der zu verwendende Verlauf früherer Läufe.</translation>
    </message>
    <message>
        <source>The branch, if the files state none.</source>
        <translation>Der Branch, falls die Dateien keinen nennen.</translation>
    </message>
    <message>
        <source>The commit, if the files state none.</source>
        <translation>Der Commit, falls die Dateien keinen nennen.</translation>
    </message>
    <message>
        <source>The branch of a pull request&apos;s baseline; by default main or master.</source>
        <translation>Der Branch der Referenz eines Pull-Requests; Standard ist main oder master.</translation>
    </message>
    <message>
        <source>A failure or a problem, with --fail-on-failures or --fail-on-new-failures.</source>
        <translation>Ein Fehlschlag oder ein Problem, mit --fail-on-failures oder --fail-on-new-failures.</translation>
    </message>
    <message>
        <source>Store runs for later comparison, list them or remove them.</source>
        <translation>Speichert Läufe für spätere Vergleiche, listet oder entfernt sie.</translation>
    </message>
    <message>
        <source>Save the results of a CI run, to open them offline.</source>
        <translation>Speichert die Ergebnisse eines CI-Laufs, um sie offline zu öffnen.</translation>
    </message>
    <message>
        <source>Show the lines of a failing log that explain the failure.</source>
        <translation>Zeigt die Zeilen eines Logs, die den Fehlschlag erklären.</translation>
    </message>
    <message>
        <source>The directory to search for results. Required.</source>
        <translation>Der Ordner, in dem Ergebnisse gesucht werden. Erforderlich.</translation>
    </message>
    <message>
        <source>Also download the artifacts that do not look like results.</source>
        <translation>Auch die Artefakte herunterladen, die nicht nach Ergebnissen aussehen.</translation>
    </message>
    <message>
        <source>For a URL, download the base branch&apos;s last COUNT runs.</source>
        <translation>Für eine URL die letzten COUNT Läufe des Basis-Branches herunterladen.</translation>
    </message>
    <message>
        <source>A path is a result file, a directory, an archive, a glob, a CI run&apos;s URL, or - for standard input.</source>
        <translation>Ein Pfad ist eine Ergebnisdatei, ein Ordner, ein Archiv, ein Glob-Muster, die URL eines CI-Laufs oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>For a URL, add the skipped artifact NAME. May be repeated.</source>
        <translation>Für eine URL das übersprungene Artefakt NAME hinzufügen. Kann wiederholt werden.</translation>
    </message>
    <message>
        <source>Make one report of a directory, as &quot;tunit-report merge&quot; does.</source>
        <translation>Erstellt einen Bericht aus einem Ordner, wie &quot;tunit-report merge&quot;.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Error lines, with no passing log to compare</source>
        <translation>Fehlerzeilen, ohne bestandenes Log zum Vergleich</translation>
    </message>
    <message>
        <source>No line is new since %1</source>
        <translation>Keine Zeile ist seit %1 neu</translation>
    </message>
    <message>
        <source>Lines that differ from %1: %2</source>
        <translation>Von %1 abweichende Zeilen: %2</translation>
    </message>
    <message>
        <source>Lines that differ from %1: %2, narrowed to the errors</source>
        <translation>Von %1 abweichende Zeilen: %2, auf die Fehler eingegrenzt</translation>
    </message>
    <message>
        <source>%1 instead of %2 (%3×) for the %4 tests that passed in both runs</source>
        <translation>%1 statt %2 (%3×) für die %4 Tests, die in beiden Läufen bestanden</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
</context>
<context>
    <name>Coverage</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>DetailsBlockWriter</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>The header declares more tests (%1) than the file contains (%2).</source>
        <translation>Der Kopf nennt mehr Tests (%1), als die Datei enthält (%2).</translation>
    </message>
    <message>
        <source>The header declares more failures (%1) than the file contains (%2).</source>
        <translation>Der Kopf nennt mehr Fehlschläge (%1), als die Datei enthält (%2).</translation>
    </message>
    <message>
        <source>The file is truncated. Only its complete records were read.</source>
        <translation>Die Datei ist abgeschnitten. Nur ihre vollständigen Einträge wurden gelesen.</translation>
    </message>
    <message>
        <source>The nesting depth exceeds the limit of %1 levels.</source>
        <translation>Die Verschachtelungstiefe überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>The compressed output of %1 is damaged, or exceeds the limit of 256 MiB per file.</source>
        <translation>Die komprimierte Ausgabe von %1 ist beschädigt oder überschreitet die Grenze von 256 MiB je Datei.</translation>
    </message>
    <message>
        <source>The run stopped at --maximum-failed-tests, so some tests may not have run.</source>
        <translation>Der Lauf endete bei --maximum-failed-tests, daher liefen manche Tests womöglich nicht.</translation>
    </message>
    <message>
        <source>The JSON exceeds the limit of %1 values, or one for every %2 bytes, and was not read.</source>
        <translation>Das JSON überschreitet die Grenze von %1 Werten oder einem je %2 Bytes und wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The JSON is not valid here. What follows was not read.</source>
        <translation>Das JSON ist hier ungültig. Der Rest wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The JSON could not be read (%1).</source>
        <translation>Das JSON konnte nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>This coverage record cannot be read: %1</source>
        <translation>Dieser Abdeckungseintrag ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>This is a MATLAB data file, which only MATLAB can read. Have the run write JUnit XML instead: give the test task TestResults=&quot;results.xml&quot;, or add XMLPlugin.producingJUnitFormat to the runner.</source>
        <translation>Dies ist eine MATLAB-Datendatei, die nur MATLAB lesen kann. Lassen Sie den Lauf stattdessen JUnit-XML schreiben: Geben Sie dem Test-Task TestResults=&quot;results.xml&quot; mit, oder fügen Sie dem Runner XMLPlugin.producingJUnitFormat hinzu.</translation>
    </message>
    <message>
        <source>This is an HTML or PDF report, which is made for reading and contains no result data. Have the run write JUnit XML as well: in MATLAB, give the test task TestResults=&quot;results.xml&quot;, or add XMLPlugin.producingJUnitFormat to the runner.</source>
        <translation>Dies ist ein HTML- oder PDF-Bericht, der zum Lesen gedacht ist und keine Ergebnisdaten enthält. Lassen Sie den Lauf auch JUnit-XML schreiben: Geben Sie in MATLAB dem Test-Task TestResults=&quot;results.xml&quot; mit, oder fügen Sie dem Runner XMLPlugin.producingJUnitFormat hinzu.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is XML with the root element &lt;%1&gt;, but in no result or coverage format that Assay reads.</source>
        <translation>Dies ist XML mit dem Wurzelelement &lt;%1&gt;, aber in keinem Ergebnis- oder Abdeckungsformat, das Assay liest.</translation>
    </message>
    <message>
        <source>This is XML that ends before its first element.</source>
        <translation>Dieses XML endet vor seinem ersten Element.</translation>
    </message>
    <message>
        <source>This is JSON, but in no result format that Assay reads.</source>
        <translation>Dies ist JSON, aber in keinem Ergebnisformat, das Assay liest.</translation>
    </message>
    <message>
        <source>This is a binary file, not a result file.</source>
        <translation>Dies ist eine Binärdatei, keine Ergebnisdatei.</translation>
    </message>
    <message>
        <source>This is text, but in no result format that Assay reads.</source>
        <translation>Dies ist Text, aber in keinem Ergebnisformat, das Assay liest.</translation>
    </message>
    <message>
        <source>The file exceeds the limit of %1 tests or suites and was not read.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Tests oder Suiten und wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus, um diese Datei zu lesen.</translation>
    </message>
    <message>
        <source>The run was aborted: %1</source>
        <translation>Der Lauf wurde abgebrochen: %1</translation>
    </message>
    <message>
        <source>The plan (%1) differs from the number of tests that ran (%2).</source>
        <translation>Der Plan (%1) weicht von der Zahl der ausgeführten Tests ab (%2).</translation>
    </message>
    <message>
        <source>The test point id %1 is outside the plan 1..%2.</source>
        <translation>Die Testpunkt-ID %1 liegt außerhalb des Plans 1..%2.</translation>
    </message>
    <message>
        <source>The plan is neither before the first test point nor after the last.</source>
        <translation>Der Plan steht weder vor dem ersten Testpunkt noch nach dem letzten.</translation>
    </message>
    <message>
        <source>This TUnit report has a newer schema version than Assay knows, so it may be misread.</source>
        <translation>Dieser TUnit-Bericht hat eine neuere Schemaversion, als Assay kennt, und wird womöglich falsch gelesen.</translation>
    </message>
    <message>
        <source>The XML is damaged here, so a record may be missing or wrong.</source>
        <translation>Das XML ist hier beschädigt, daher kann ein Eintrag fehlen oder falsch sein.</translation>
    </message>
    <message>
        <source>One record exceeds the limit of %1 elements.</source>
        <translation>Ein Eintrag überschreitet die Grenze von %1 Elementen.</translation>
    </message>
    <message>
        <source>The file&apos;s DOCTYPE exceeds the limit for entity expansion: 100 declarations, which may add 8 MiB or double the file.</source>
        <translation>Der DOCTYPE der Datei überschreitet die Grenze für die Entity-Expansion: 100 Deklarationen, die 8 MiB hinzufügen oder die Datei verdoppeln dürfen.</translation>
    </message>
    <message>
        <source>The XML is not well-formed (%1). The rest of the file was not read.</source>
        <translation>Das XML ist nicht wohlgeformt (%1). Der Rest der Datei wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The file also contains a document of another format, which was not read.</source>
        <translation>Die Datei enthält auch ein Dokument in einem anderen Format, das nicht gelesen wurde.</translation>
    </message>
    <message>
        <source>The target of this link, %1, is missing, excluded or not a result file.</source>
        <translation>Das Ziel dieser Verknüpfung, %1, fehlt, ist ausgeschlossen oder keine Ergebnisdatei.</translation>
    </message>
    <message>
        <source>This archive was read only in part: its hard links exceed the limit of %1 records.</source>
        <translation>Dieses Archiv wurde nur teilweise gelesen: Seine Hardlinks überschreiten die Grenze von %1 Einträgen.</translation>
    </message>
    <message>
        <source>This file was not read: it exceeds the size limit of %1.</source>
        <translation>Diese Datei wurde nicht gelesen: Sie überschreitet das Größenlimit von %1.</translation>
    </message>
    <message>
        <source>This archive was read only in part: it exceeds the limit of %1 entries.</source>
        <translation>Dieses Archiv wurde nur teilweise gelesen: Es überschreitet die Grenze von %1 Einträgen.</translation>
    </message>
    <message>
        <source>This archive was read only in part: a name in it exceeds the limit of %1 characters.</source>
        <translation>Dieses Archiv wurde nur teilweise gelesen: Ein Name darin überschreitet die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>This archive was not read: it exceeds the depth limit of %1 archives inside each other.</source>
        <translation>Dieses Archiv wurde nicht gelesen: Es überschreitet die Grenze von %1 verschachtelten Archiven.</translation>
    </message>
    <message>
        <source>This archive is truncated or damaged.</source>
        <translation>Dieses Archiv ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>This archive is truncated or damaged (%1).</source>
        <translation>Dieses Archiv ist abgeschnitten oder beschädigt (%1).</translation>
    </message>
    <message>
        <source>This archive contains no files.</source>
        <translation>Dieses Archiv enthält keine Dateien.</translation>
    </message>
    <message>
        <source>The rest of this archive was not read.</source>
        <translation>Der Rest dieses Archivs wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>This pattern exceeds the limit of %1 characters or %2 alternatives.</source>
        <translation>Dieses Muster überschreitet die Grenze von %1 Zeichen oder %2 Alternativen.</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file. To read standard input, name “-”.</source>
        <translation>Dies ist eine Pipe oder ein Gerät, keine Datei. Geben Sie „-“ an, um die Standardeingabe zu lesen.</translation>
    </message>
    <message>
        <source>There is no such file or directory.</source>
        <translation>Diese Datei oder dieses Verzeichnis existiert nicht.</translation>
    </message>
    <message>
        <source>Nothing matches this pattern.</source>
        <translation>Nichts passt zu diesem Muster.</translation>
    </message>
    <message>
        <source>This directory could not be read.</source>
        <translation>Dieses Verzeichnis konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>This link leads to no file.</source>
        <translation>Diese Verknüpfung führt zu keiner Datei.</translation>
    </message>
    <message>
        <source>This result file is empty.</source>
        <translation>Diese Ergebnisdatei ist leer.</translation>
    </message>
    <message>
        <source>This file has a result’s name, but is truncated or unreadable.</source>
        <translation>Diese Datei heißt wie eine Ergebnisdatei, ist aber abgeschnitten oder nicht lesbar.</translation>
    </message>
    <message>
        <source>This archive is empty or truncated.</source>
        <translation>Dieses Archiv ist leer oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This file has an archive’s extension but no valid archive header. It is damaged, or an error page from a download.</source>
        <translation>Diese Datei hat die Endung eines Archivs, aber keinen gültigen Archivkopf. Sie ist beschädigt oder die Fehlerseite eines Downloads.</translation>
    </message>
    <message>
        <source>This file could not be read (%1).</source>
        <translation>Diese Datei konnte nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>TUnit has withdrawn this report: its .excluded file lists its publicationGeneration.</source>
        <translation>TUnit hat diesen Bericht zurückgezogen: Seine .excluded-Datei nennt seine publicationGeneration.</translation>
    </message>
    <message>
        <source>This file contains no test results in a format that Assay reads.</source>
        <translation>Diese Datei enthält keine Testergebnisse in einem Format, das Assay liest.</translation>
    </message>
    <message>
        <source>This archive contains no test results.</source>
        <translation>Dieses Archiv enthält keine Testergebnisse.</translation>
    </message>
    <message>
        <source>The coverage profile exceeds the limit of %1 lines and was read only in part.</source>
        <translation>Das Abdeckungsprofil überschreitet die Grenze von %1 Zeilen und wurde nur teilweise gelesen.</translation>
    </message>
    <message>
        <source>The runner reported that the run failed or was interrupted, but the file contains no failed test.</source>
        <translation>Der Runner meldet den Lauf als fehlgeschlagen oder unterbrochen, aber die Datei enthält keinen fehlgeschlagenen Test.</translation>
    </message>
    <message>
        <source>This is output of %1 in a format that Assay cannot read. To get a readable file, run: %2</source>
        <translation>Dies ist eine Ausgabe von %1 in einem Format, das Assay nicht lesen kann. Eine lesbare Datei erhalten Sie mit: %2</translation>
    </message>
    <message>
        <source>This is not the URL of a run, a job or a pull request on GitHub, Gitea, GitLab, Azure Pipelines or Jenkins.</source>
        <translation>Dies ist nicht die URL eines Laufs, Jobs oder Pull-Requests auf GitHub, Gitea, GitLab, Azure Pipelines oder Jenkins.</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>Der Download wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 could not be reached (%2). Check the connection and the proxy settings.</source>
        <translation>%1 ist nicht erreichbar (%2). Prüfen Sie die Verbindung und die Proxy-Einstellungen.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 denied access. Supply a token that may read this run through: %2.</source>
        <translation>%1 hat den Zugriff verweigert. Geben Sie ein Token mit Leserecht für diesen Lauf an, über: %2.</translation>
    </message>
    <message>
        <source>%1 sent a sign-in page instead of data. Supply a valid token through: %2.</source>
        <translation>%1 hat statt Daten eine Anmeldeseite gesendet. Geben Sie ein gültiges Token an, über: %2.</translation>
    </message>
    <message>
        <source>The run or a part of it was not found on %1. It may have been deleted, or may need a token through: %2.</source>
        <translation>Der Lauf oder ein Teil davon wurde auf %1 nicht gefunden. Er wurde womöglich gelöscht oder braucht ein Token, über: %2.</translation>
    </message>
    <message>
        <source>An artifact has expired (%1), so its tests are missing. Run the job again.</source>
        <translation>Ein Artefakt ist abgelaufen (%1), daher fehlen seine Tests. Führen Sie den Job erneut aus.</translation>
    </message>
    <message>
        <source>The rate limit of %1 is exhausted. Try again in %2 seconds, or supply a token.</source>
        <translation>Das Anfragelimit von %1 ist ausgeschöpft. Versuchen Sie es in %2 Sekunden erneut, oder geben Sie ein Token an.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2. Try again later.</source>
        <translation>%1 hat mit dem HTTP-Status %2 geantwortet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 sent a reply that is malformed, too large or leads to another server.</source>
        <translation>%1 hat eine Antwort gesendet, die fehlerhaft oder zu groß ist oder zu einem anderen Server führt.</translation>
    </message>
    <message>
        <source>An artifact from %1 does not match its digest. Try again.</source>
        <translation>Ein Artefakt von %1 passt nicht zu seiner Prüfsumme. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 has no run for this URL yet.</source>
        <translation>%1 hat für diese URL noch keinen Lauf.</translation>
    </message>
    <message>
        <source>%1 contains another downloaded run. Choose an empty directory.</source>
        <translation>%1 enthält einen anderen heruntergeladenen Lauf. Wählen Sie ein leeres Verzeichnis.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Schreiben nach %1 fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The artifact %1 could not be downloaded, so its tests are missing.</source>
        <translation>Das Artefakt %1 konnte nicht heruntergeladen werden, daher fehlen seine Tests.</translation>
    </message>
    <message>
        <source>The service could not be reached, so this is the copy from the last download.</source>
        <translation>Der Dienst ist nicht erreichbar, daher ist dies die Kopie vom letzten Download.</translation>
    </message>
    <message>
        <source>The CI run had not finished when it was downloaded.</source>
        <translation>Der CI-Lauf war beim Herunterladen noch nicht beendet.</translation>
    </message>
    <message>
        <source>The list of jobs, artifacts or tests could not be downloaded completely.</source>
        <translation>Die Liste der Jobs, Artefakte oder Tests konnte nicht vollständig heruntergeladen werden.</translation>
    </message>
    <message>
        <source>The regular expression /%1/ is not valid: %2.</source>
        <translation>Der reguläre Ausdruck /%1/ ist ungültig: %2.</translation>
    </message>
    <message>
        <source>The regular expression /%1/ takes too long on some text, so matches may be missing.</source>
        <translation>Der reguläre Ausdruck /%1/ braucht bei manchen Texten zu lange, daher können Treffer fehlen.</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like time:&gt;2s, time:&lt;150ms or time:1s..5s.</source>
        <translation>„%1“ ist keine Zeitangabe. Schreiben Sie etwa time:&gt;2s, time:&lt;150ms oder time:1s..5s.</translation>
    </message>
    <message>
        <source>This archive is encrypted. Extract it with its password first.</source>
        <translation>Dieses Archiv ist verschlüsselt. Entpacken Sie es zuerst mit seinem Passwort.</translation>
    </message>
    <message>
        <source>This entry of the archive could not be decompressed (%1).</source>
        <translation>Dieser Archiveintrag konnte nicht entpackt werden (%1).</translation>
    </message>
    <message>
        <source>This file was not read: it decompresses to more than %1, over the limit of %2 times its compressed size.</source>
        <translation>Diese Datei wurde nicht gelesen: Entpackt ist sie größer als %1 und überschreitet das %2-Fache ihrer komprimierten Größe.</translation>
    </message>
    <message>
        <source>This archive was read only in part: it exceeds the decompressed size limit of %1.</source>
        <translation>Dieses Archiv wurde nur teilweise gelesen: Entpackt überschreitet es das Größenlimit von %1.</translation>
    </message>
    <message>
        <source>The artifact %1 was skipped, because it does not look like results. --artifact with its name adds it.</source>
        <translation>Das Artefakt %1 wurde übersprungen, da es nicht nach Ergebnissen aussieht. --artifact mit seinem Namen fügt es hinzu.</translation>
    </message>
    <message>
        <source>The TLS connection to %1 failed (%2). If it uses a private certificate authority, install its certificate or name it in SSL_CERT_FILE.</source>
        <translation>Die TLS-Verbindung zu %1 ist fehlgeschlagen (%2). Falls eine private Zertifizierungsstelle verwendet wird, installieren Sie deren Zertifikat oder geben Sie es in SSL_CERT_FILE an.</translation>
    </message>
    <message>
        <source>The proxy did not connect to %1 (%2). Check https_proxy and the system&apos;s proxy settings.</source>
        <translation>Der Proxy hat keine Verbindung zu %1 hergestellt (%2). Prüfen Sie https_proxy und die Proxy-Einstellungen des Systems.</translation>
    </message>
    <message>
        <source>%1 requires a token, which Assay sends over TLS only. Use an https URL, and supply: %2.</source>
        <translation>%1 verlangt ein Token, das Assay nur über TLS sendet. Verwenden Sie eine https-URL und setzen Sie: %2.</translation>
    </message>
    <message>
        <source>The token for %1 could not be stored in the system&apos;s keychain, so it is used until Assay exits. To avoid the question, supply: %2.</source>
        <translation>Das Token für %1 konnte nicht im Schlüsselbund des Systems gespeichert werden und gilt daher bis zum Beenden von Assay. Um die Abfrage zu vermeiden, setzen Sie: %2.</translation>
    </message>
    <message>
        <source>A newer release of Assay downloaded this run, so it may be misread. Update Assay, or download the run again.</source>
        <translation>Eine neuere Version von Assay hat diesen Lauf heruntergeladen, daher wird er möglicherweise falsch gelesen. Aktualisieren Sie Assay oder laden Sie den Lauf erneut herunter.</translation>
    </message>
    <message>
        <source>The log of the job %1 has expired. Run the job again.</source>
        <translation>Das Protokoll des Jobs %1 ist abgelaufen. Führen Sie den Job erneut aus.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is not a regular file of at most 16 MB.</source>
        <translation>%1 ist keine reguläre Datei mit höchstens 16 MB.</translation>
    </message>
    <message>
        <source>%1 would be larger than 16 MB, so it was not saved.</source>
        <translation>%1 wäre größer als 16 MB und wurde daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>Line %2 of %1 is not valid JSON (%3).</source>
        <translation>Zeile %2 von %1 ist kein gültiges JSON (%3).</translation>
    </message>
    <message>
        <source>A newer release of Assay wrote %1.</source>
        <translation>%1 wurde von einer neueren Version von Assay geschrieben.</translation>
    </message>
    <message>
        <source>%1 is not a notes file.</source>
        <translation>%1 ist keine Notizdatei.</translation>
    </message>
    <message>
        <source>Another window is saving the notes in %1. Try again.</source>
        <translation>Ein anderes Fenster speichert gerade die Notizen in %1. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Could not save the notes in %1: its directory is not writable.</source>
        <translation>Die Notizen konnten nicht in %1 gespeichert werden: Das Verzeichnis ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>%1 has no &quot;issues&quot; array.</source>
        <translation>%1 enthält kein Array &quot;issues&quot;.</translation>
    </message>
    <message>
        <source>Known issue %2 in %1 has no &quot;cause&quot;, &quot;test&quot; or &quot;query&quot;.</source>
        <translation>Das bekannte Problem %2 in %1 hat weder &quot;cause&quot; noch &quot;test&quot; noch &quot;query&quot;.</translation>
    </message>
    <message>
        <source>The &quot;expires&quot; of known issue %2 in %1 is not a date such as 2030-12-31.</source>
        <translation>Das Feld &quot;expires&quot; des bekannten Problems %2 in %1 ist kein Datum wie 2030-12-31.</translation>
    </message>
    <message>
        <source>A known issue in %1 has the invalid query &quot;%2&quot;. %3</source>
        <translation>Ein bekanntes Problem in %1 hat die ungültige Suchanfrage &quot;%2&quot;. %3</translation>
    </message>
</context>
<context>
    <name>DiffLogs</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is compressed. Extract the log first.</source>
        <translation>%1 ist komprimiert. Entpacken Sie das Log zuerst.</translation>
    </message>
    <message>
        <source>Relevant lines: %L1 of %L2</source>
        <translation>Relevante Zeilen: %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>DiffTable</name>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Erhalten</translation>
    </message>
</context>
<context>
    <name>DownloadCommand</name>
    <message>
        <source>Downloading…</source>
        <translation>Wird heruntergeladen…</translation>
    </message>
    <message>
        <source>The download is incomplete.</source>
        <translation>Der Download ist unvollständig.</translation>
    </message>
    <message>
        <source>%1 needs a token with these permissions: %2. It is kept in the system&apos;s keychain. Enter nothing to continue without one.</source>
        <translation>%1 benötigt ein Token mit diesen Berechtigungen: %2. Es wird im Schlüsselbund des Systems gespeichert. Geben Sie nichts ein, um ohne Token fortzufahren.</translation>
    </message>
    <message>
        <source>User name:</source>
        <translation>Benutzername:</translation>
    </message>
    <message>
        <source>Token:</source>
        <translation>Token:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more artifact(s) skipped.</source>
        <translation>
            <numerusform>%Ln weiteres Artefakt übersprungen.</numerusform>
            <numerusform>%Ln weitere Artefakte übersprungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Duration</name>
    <message>
        <source>&lt; 1 ms</source>
        <translation>&lt; 1 ms</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
</context>
<context>
    <name>EmbeddedAttachments</name>
    <message>
        <source>Not embedded: only images and text are.</source>
        <translation>Nicht eingebettet: Das geschieht nur mit Bildern und Text.</translation>
    </message>
    <message>
        <source>Not embedded: at %1 it is too large.</source>
        <translation>Nicht eingebettet: mit %1 zu groß.</translation>
    </message>
    <message>
        <source>Not embedded: the report has no room for more than %1.</source>
        <translation>Nicht eingebettet: Der Bericht fasst höchstens %1.</translation>
    </message>
    <message>
        <source>Not embedded: it could not be read.</source>
        <translation>Nicht eingebettet: nicht lesbar.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Not embedded: it does not appear to be output of the test run.</source>
        <translation>Nicht eingebettet: Dies scheint keine Ausgabe des Testlaufs zu sein.</translation>
    </message>
    <message>
        <source>Not embedded: it is not among the opened directories and archives.</source>
        <translation>Nicht eingebettet: liegt nicht in den geöffneten Ordnern und Archiven.</translation>
    </message>
</context>
<context>
    <name>EmptyList</name>
    <message>
        <source>The search is not complete</source>
        <translation>Die Suche ist unvollständig</translation>
    </message>
    <message>
        <source>No name matches</source>
        <translation>Kein Name passt</translation>
    </message>
    <message>
        <source>Searching messages, traces and logs…</source>
        <translation>Meldungen, Stacktraces und Logs werden durchsucht…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Press Esc to clear the search and the filters.</source>
        <translation>Esc setzt Suche und Filter zurück.</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>Keine Tests</translation>
    </message>
    <message>
        <source>This run&apos;s files hold no test results.</source>
        <translation>Die Dateien dieses Laufs enthalten keine Testergebnisse.</translation>
    </message>
    <message>
        <source>No failures</source>
        <translation>Keine Fehlschläge</translation>
    </message>
    <message>
        <source>Failed tests are grouped here by their root cause.</source>
        <translation>Fehlgeschlagene Tests werden hier nach ihrer Grundursache gruppiert.</translation>
    </message>
    <message>
        <source>No flaky tests</source>
        <translation>Keine instabilen Tests</translation>
    </message>
    <message>
        <source>A test is listed here if it passed on a retry, or keeps changing its outcome. Open more runs to find more.</source>
        <translation>Hier stehen Tests, die erst bei einer Wiederholung bestanden haben oder deren Ergebnis ständig wechselt. Öffnen Sie weitere Läufe, um mehr zu finden.</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>Keine Referenz</translation>
    </message>
    <message>
        <source>Drop an earlier run on the window to see what is new, fixed or slower.</source>
        <translation>Ziehen Sie einen früheren Lauf ins Fenster, um zu sehen, was neu, behoben oder langsamer ist.</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message>
        <source>Nothing newly fails, and nothing was fixed, added, removed or slowed down.</source>
        <translation>Nichts schlägt neu fehl, und nichts wurde behoben, hinzugefügt, entfernt oder langsamer.</translation>
    </message>
    <message>
        <source>This run is incomplete</source>
        <translation>Dieser Lauf ist unvollständig</translation>
    </message>
</context>
<context>
    <name>Evidence</name>
    <message>
        <source>quotes the same exception (%1)</source>
        <translation>zitiert dieselbe Ausnahme (%1)</translation>
    </message>
    <message>
        <source>also mentions %1</source>
        <translation>erwähnt ebenfalls %1</translation>
    </message>
    <message>
        <source>similar message (%1)</source>
        <translation>ähnliche Meldung (%1)</translation>
    </message>
    <message>
        <source>the message starts alike (%1)</source>
        <translation>die Meldung beginnt gleich (%1)</translation>
    </message>
    <message>
        <source>same kind of assertion</source>
        <translation>gleiche Art von Assertion</translation>
    </message>
    <message>
        <source>same origin (%1)</source>
        <translation>gleicher Ursprung (%1)</translation>
    </message>
    <message>
        <source>shared stack frame (%1)</source>
        <translation>gemeinsamer Stackframe (%1)</translation>
    </message>
    <message>
        <source>same target (%1)</source>
        <translation>gleiches Ziel (%1)</translation>
    </message>
    <message>
        <source>values also differ only in whitespace</source>
        <translation>Werte unterscheiden sich ebenfalls nur im Leerraum</translation>
    </message>
    <message>
        <source>values also differ only in case</source>
        <translation>Werte unterscheiden sich ebenfalls nur in der Groß- und Kleinschreibung</translation>
    </message>
    <message>
        <source>values also differ only in order</source>
        <translation>Werte unterscheiden sich ebenfalls nur in der Reihenfolge</translation>
    </message>
    <message>
        <source>same test file (%1)</source>
        <translation>gleiche Testdatei (%1)</translation>
    </message>
    <message>
        <source>similar test names (%1)</source>
        <translation>ähnliche Testnamen (%1)</translation>
    </message>
    <message>
        <source>tests named “%1” fail unusually often</source>
        <translation>Tests mit „%1“ im Namen schlagen ungewöhnlich oft fehl</translation>
    </message>
    <message>
        <source>same test on another variant</source>
        <translation>gleicher Test in einer anderen Variante</translation>
    </message>
    <message>
        <source>began in the same run</source>
        <translation>begann im selben Lauf</translation>
    </message>
    <message>
        <source>merged manually</source>
        <translation>manuell zusammengeführt</translation>
    </message>
    <message>
        <source>split off manually</source>
        <translation>manuell abgetrennt</translation>
    </message>
    <message>
        <source>same unexpected text in the value (%1)</source>
        <translation>derselbe unerwartete Text im Wert (%1)</translation>
    </message>
    <message>
        <source>similar terms in test and failure</source>
        <translation>ähnliche Begriffe in Test und Fehlschlag</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 is one of the files that were read, so it was not overwritten.</source>
        <translation>%1 gehört zu den gelesenen Dateien und wurde daher nicht überschrieben.</translation>
    </message>
</context>
<context>
    <name>FieldTable</name>
    <message numerus="yes">
        <source>Open all %Ln item(s)</source>
        <translation>
            <numerusform>%Ln Eintrag öffnen</numerusform>
            <numerusform>Alle %Ln Einträge öffnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Open all of it</source>
        <translation>Vollständig öffnen</translation>
    </message>
    <message>
        <source>Job page</source>
        <translation>Seite des Jobs</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Schreiben nach %1 fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>flaky</source>
        <translation>instabil</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>known failures hidden</source>
        <translation>bekannte Fehlschläge ausgeblendet</translation>
    </message>
    <message>
        <source>changes against %1</source>
        <translation>Änderungen gegenüber %1</translation>
    </message>
</context>
<context>
    <name>Flaky</name>
    <message>
        <source>Passed on a retry.</source>
        <translation>Bei einer Wiederholung bestanden.</translation>
    </message>
    <message>
        <source>Both passed and failed in one run.</source>
        <translation>Im selben Lauf bestanden und fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Both passed and failed on one commit.</source>
        <translation>Beim selben Commit bestanden und fehlgeschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>Changed outcome %1 times in %Ln run(s).</source>
        <translation>
            <numerusform>Ergebnis in %Ln Lauf %1-mal gewechselt.</numerusform>
            <numerusform>Ergebnis in %Ln Läufen %1-mal gewechselt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keeps changing outcome on another variant.</source>
        <translation>Das Ergebnis wechselt bei einer anderen Variante ständig.</translation>
    </message>
    <message numerus="yes">
        <source>Turned %Ln run(s) red.</source>
        <translation>
            <numerusform>Hat %Ln Lauf fehlschlagen lassen.</numerusform>
            <numerusform>Hat %Ln Läufe fehlschlagen lassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln Suite</numerusform>
            <numerusform>%Ln Suiten</numerusform>
        </translation>
    </message>
    <message>
        <source>first in %1</source>
        <translation>erstmals in %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 bestanden</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 übersprungen</translation>
    </message>
    <message>
        <source>Did not fail</source>
        <translation>Nicht fehlgeschlagen</translation>
    </message>
    <message>
        <source>(not given)</source>
        <translation>(keine Angabe)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln symptom(s)</source>
        <translation>
            <numerusform>%Ln Symptom</numerusform>
            <numerusform>%Ln Symptome</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>No test results were found in %1.</source>
        <translation>In %1 wurden keine Testergebnisse gefunden.</translation>
    </message>
    <message>
        <source>Stored run %1: %2</source>
        <translation>Lauf %1 gespeichert: %2</translation>
    </message>
    <message>
        <source>Completed run %1: %2</source>
        <translation>Lauf %1 vervollständigt: %2</translation>
    </message>
    <message>
        <source>Already stored as run %1: %2</source>
        <translation>Bereits als Lauf %1 gespeichert: %2</translation>
    </message>
    <message>
        <source>Reading results…</source>
        <translation>Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>Projekt: %1</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>The history has no runs.</source>
        <translation>Der Verlauf enthält keine Läufe.</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message numerus="yes">
        <source>%Ln already failing</source>
        <translation>
            <numerusform>%Ln schlug schon fehl</numerusform>
            <numerusform>%Ln schlugen schon fehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln also failing on %1</source>
        <translation>
            <numerusform>%Ln schlägt auch auf %1 fehl</numerusform>
            <numerusform>%Ln schlagen auch auf %1 fehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln neu</numerusform>
            <numerusform>%Ln neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln instabil</numerusform>
            <numerusform>%Ln instabil</numerusform>
        </translation>
    </message>
    <message>
        <source>The history %1 is damaged or is not a history file, and was left unchanged.</source>
        <translation>Der Verlauf %1 ist beschädigt oder keine Verlaufsdatei und bleibt unverändert.</translation>
    </message>
    <message>
        <source>A newer release of Assay wrote the history %1, so it was left unchanged.</source>
        <translation>Eine neuere Version von Assay hat den Verlauf %1 geschrieben, daher bleibt er unverändert.</translation>
    </message>
    <message>
        <source>The history %1 was not updated because the disk is full.</source>
        <translation>Der Verlauf %1 wurde nicht aktualisiert, weil der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>The history %1 has no run %2.</source>
        <translation>Der Verlauf %1 enthält keinen Lauf %2.</translation>
    </message>
    <message>
        <source>Could not use the history %1: %2</source>
        <translation>Der Verlauf %1 konnte nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>no description</source>
        <translation>keine Beschreibung</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Broad slowdown</source>
        <translation>Allgemeine Verlangsamung</translation>
    </message>
</context>
<context>
    <name>LogExcerpt</name>
    <message>
        <source>Standard output · %1</source>
        <translation>Standardausgabe · %1</translation>
    </message>
    <message>
        <source>Standard error · %1</source>
        <translation>Standardfehlerausgabe · %1</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Show lines %L1 to %L2</source>
        <translation>Zeilen %L1 bis %L2 anzeigen</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>The window cannot be opened, since no display was found. &quot;assay summary PATH&quot; needs none, and &quot;assay --help&quot; lists the other commands.</source>
        <translation>Das Fenster lässt sich nicht öffnen, da kein Display gefunden wurde. &quot;assay summary PATH&quot; braucht keines, und &quot;assay --help&quot; nennt die übrigen Befehle.</translation>
    </message>
</context>
<context>
    <name>Markdown</name>
    <message>
        <source>… (cut short)</source>
        <translation>… (gekürzt)</translation>
    </message>
</context>
<context>
    <name>MarkdownReport</name>
    <message numerus="yes">
        <source>%1 (%Ln suite(s))</source>
        <translation>
            <numerusform>%1 (%Ln Suite)</numerusform>
            <numerusform>%1 (%Ln Suiten)</numerusform>
        </translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>Testergebnisse</translation>
    </message>
    <message>
        <source>Test results: %1</source>
        <translation>Testergebnisse: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new failure(s)</source>
        <translation>
            <numerusform>%Ln neuer Fehlschlag</numerusform>
            <numerusform>%Ln neue Fehlschläge</numerusform>
        </translation>
    </message>
    <message>
        <source>No new failures</source>
        <translation>Keine neuen Fehlschläge</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>INSTABIL</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln Test</numerusform>
            <numerusform>%Ln Tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln Suite</numerusform>
            <numerusform>%Ln Suiten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 bestanden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln timed out</source>
        <translation>
            <numerusform>%Ln mit Timeout</numerusform>
            <numerusform>%Ln mit Timeout</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cancelled</source>
        <translation>
            <numerusform>%Ln abgebrochen</numerusform>
            <numerusform>%Ln abgebrochen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln fehlgeschlagen</numerusform>
            <numerusform>%Ln fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln bestanden</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Only tests that match: %1</source>
        <translation>Nur Tests passend zu: %1</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>Gegenüber %1: %2</translation>
    </message>
    <message>
        <source>no changes</source>
        <translation>keine Änderungen</translation>
    </message>
    <message>
        <source>Coverage: %1</source>
        <translation>Abdeckung: %1</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky test(s)</source>
        <translation>
            <numerusform>%Ln instabiler Test</numerusform>
            <numerusform>%Ln instabile Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NEU</translation>
    </message>
    <message>
        <source>Quick diagnosis</source>
        <translation>Schnelldiagnose</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>most often in %1</source>
        <translation>meist in %1</translation>
    </message>
    <message>
        <source>Failures by Cause</source>
        <translation>Fehlschläge nach Ursache</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more cause(s)</source>
        <translation>
            <numerusform>… und %Ln weitere Ursache</numerusform>
            <numerusform>… und %Ln weitere Ursachen</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems:</source>
        <translation>Probleme:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln symptom(s):</source>
        <translation>
            <numerusform>%Ln Symptom:</numerusform>
            <numerusform>%Ln Symptome:</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests:</source>
        <translation>Tests:</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
</context>
<context>
    <name>MatrixHeader</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln fehlg.</numerusform>
            <numerusform>%Ln fehlg.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>Nicht eindeutig</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln fehlgeschlagen</numerusform>
            <numerusform>%Ln fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln bestanden</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>PdfReport</name>
    <message>
        <source>%1, page %2</source>
        <translation>%1, Seite %2</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation>Fehlschläge nach Ursache</translation>
    </message>
    <message>
        <source>Flaky tests</source>
        <translation>Instabile Tests</translation>
    </message>
    <message>
        <source>Suites</source>
        <translation>Suiten</translation>
    </message>
    <message numerus="yes">
        <source>Left out here: %Ln more. The HTML report lists them all.</source>
        <translation>
            <numerusform>Hier ausgelassen: %Ln weiterer Eintrag. Der HTML-Bericht nennt alle.</numerusform>
            <numerusform>Hier ausgelassen: %Ln weitere Einträge. Der HTML-Bericht nennt alle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s), new cause</source>
        <translation>
            <numerusform>%Ln Test, neue Ursache</numerusform>
            <numerusform>%Ln Tests, neue Ursache</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln Test</numerusform>
            <numerusform>%Ln Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
</context>
<context>
    <name>PlainSummary</name>
    <message>
        <source>This is the summary. Every test, with its trace and log, is in this file too: open it in a current browser with scripts allowed.</source>
        <translation>Dies ist die Zusammenfassung. Die Datei enthält auch jeden Test mit Stacktrace und Log: Öffnen Sie sie in einem aktuellen Browser, der Skripte zulässt.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation>Fehlschläge nach Ursache</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln Test</numerusform>
            <numerusform>%Ln Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Flaky tests</source>
        <translation>Instabile Tests</translation>
    </message>
    <message>
        <source>Suites</source>
        <translation>Suiten</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>This file is not among the opened results.</source>
        <translation>Diese Datei gehört nicht zu den geöffneten Ergebnissen.</translation>
    </message>
    <message>
        <source>This file is too large to preview.</source>
        <translation>Diese Datei ist zu groß für die Vorschau.</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Diese Datei ist leer.</translation>
    </message>
    <message>
        <source>This file could not be read.</source>
        <translation>Diese Datei konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>This image is too large to preview.</source>
        <translation>Dieses Bild ist zu groß für die Vorschau.</translation>
    </message>
    <message>
        <source>This image is damaged.</source>
        <translation>Dieses Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>Assay has no preview for this kind of file, and never runs one.</source>
        <translation>Für diesen Dateityp hat Assay keine Vorschau und führt solche Dateien nie aus.</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for this image format is not installed.</source>
        <translation>Das Qt-Plugin für dieses Bildformat ist nicht installiert.</translation>
    </message>
    <message>
        <source>This is a video. It opens in your system&apos;s player.</source>
        <translation>Dies ist ein Video. Es öffnet sich im Player Ihres Systems.</translation>
    </message>
    <message>
        <source>This is a Playwright trace. To view it, save it if necessary and run:</source>
        <translation>Dies ist ein Playwright-Trace. Speichern Sie ihn bei Bedarf und öffnen Sie ihn mit:</translation>
    </message>
    <message>
        <source>Missing or unreadable: %1</source>
        <translation>Fehlt oder ist nicht lesbar: %1</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>Instabil</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Suites</source>
        <translation>Suiten</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>Only the tests that match this filter are included: %1</source>
        <translation>Enthalten sind nur die Tests, die zu diesem Filter passen: %1</translation>
    </message>
    <message>
        <source>Filter by outcome</source>
        <translation>Nach Ergebnis filtern</translation>
    </message>
    <message>
        <source>Search names, messages and logs</source>
        <translation>Namen, Meldungen, Logs durchsuchen</translation>
    </message>
    <message>
        <source>Searching messages and logs…</source>
        <translation>Meldungen und Logs werden durchsucht…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Show more (%1 of %2 shown)</source>
        <translation>Mehr anzeigen (%1 von %2 angezeigt)</translation>
    </message>
    <message>
        <source>No test matches</source>
        <translation>Kein Test passt</translation>
    </message>
    <message>
        <source>Try fewer words, or another outcome.</source>
        <translation>Versuchen Sie es mit weniger Wörtern oder einem anderen Ergebnis.</translation>
    </message>
    <message>
        <source>The list shows no failure.</source>
        <translation>Die Liste enthält keinen Fehlschlag.</translation>
    </message>
    <message>
        <source>Nothing failed</source>
        <translation>Keine Fehlschläge</translation>
    </message>
    <message>
        <source>Failures that have one root cause are gathered here.</source>
        <translation>Fehlschläge mit derselben Grundursache werden hier zusammengefasst.</translation>
    </message>
    <message>
        <source>first seen in %1</source>
        <translation>erstmals in %1</translation>
    </message>
    <message>
        <source>Varies in %1</source>
        <translation>Unterschiede bei %1</translation>
    </message>
    <message>
        <source>Flakiest first</source>
        <translation>Instabilste zuerst</translation>
    </message>
    <message>
        <source>No flaky tests</source>
        <translation>Keine instabilen Tests</translation>
    </message>
    <message>
        <source>A test is listed here if it passed on a retry, or keeps changing between passing and failing.</source>
        <translation>Hier stehen Tests, die erst bei einer Wiederholung bestanden haben oder deren Ergebnis ständig wechselt.</translation>
    </message>
    <message>
        <source>Failure rate: %1</source>
        <translation>Fehlschlagquote: %1</translation>
    </message>
    <message>
        <source>Lost to retries: %1</source>
        <translation>Zeitverlust durch Wiederholungen: %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>Other cause</source>
        <translation>Andere Ursache</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message>
        <source>New failures, fixes, and added, removed or slower tests would be listed here.</source>
        <translation>Hier stünden neue Fehlschläge sowie behobene, hinzugefügte, entfernte oder langsamere Tests.</translation>
    </message>
    <message>
        <source>These files were read in part or not at all, so failures may be missing from this report.</source>
        <translation>Diese Dateien wurden nur teilweise oder gar nicht gelesen, daher können im Bericht Fehlschläge fehlen.</translation>
    </message>
    <message>
        <source>Attachments of the run</source>
        <translation>Anhänge des Laufs</translation>
    </message>
    <message>
        <source>Selected test</source>
        <translation>Ausgewählter Test</translation>
    </message>
    <message>
        <source>All tests</source>
        <translation>Alle Tests</translation>
    </message>
    <message>
        <source>Copy a link to this test</source>
        <translation>Link zu diesem Test kopieren</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>Link kopiert</translation>
    </message>
    <message>
        <source>Failing since %1</source>
        <translation>Schlägt seit %1 fehl</translation>
    </message>
    <message>
        <source>View its source</source>
        <translation>Quelltext anzeigen</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>Stacktrace</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>Grundursache</translation>
    </message>
    <message>
        <source>Wrapped in</source>
        <translation>Umschlossen von</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Passed on a retry</source>
        <translation>Bei Wiederholung bestanden</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Error output</source>
        <translation>Fehlerausgabe</translation>
    </message>
    <message>
        <source>This test has no log of its own, so its suite&apos;s is shown.</source>
        <translation>Dieser Test hat kein eigenes Log, daher wird das seiner Suite angezeigt.</translation>
    </message>
    <message>
        <source>Find in this log</source>
        <translation>In diesem Log suchen</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>Anhänge</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Result file</source>
        <translation>Ergebnisdatei</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>Zwischen Hell und Dunkel wechseln</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Next failure</source>
        <translation>Nächster Fehlschlag</translation>
    </message>
    <message>
        <source>Previous failure</source>
        <translation>Vorheriger Fehlschlag</translation>
    </message>
    <message>
        <source>Next test</source>
        <translation>Nächster Test</translation>
    </message>
    <message>
        <source>Previous test</source>
        <translation>Vorheriger Test</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln Test</numerusform>
            <numerusform>%Ln Tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln Suite</numerusform>
            <numerusform>%Ln Suiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln neu</numerusform>
            <numerusform>%Ln neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln instabil</numerusform>
            <numerusform>%Ln instabil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln bestanden</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Same cause as %Ln other test(s)</source>
        <translation>
            <numerusform>Gleiche Ursache wie %Ln weiterer Test</numerusform>
            <numerusform>Gleiche Ursache wie %Ln weitere Tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The report does not list %Ln removed test(s).</source>
        <translation>
            <numerusform>%Ln entfernter Test ist im Bericht nicht aufgeführt.</numerusform>
            <numerusform>%Ln entfernte Tests sind im Bericht nicht aufgeführt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln library frame(s)</source>
        <translation>
            <numerusform>%Ln Bibliotheks-Frame</numerusform>
            <numerusform>%Ln Bibliotheks-Frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching line(s)</source>
        <translation>
            <numerusform>%Ln passende Zeile</numerusform>
            <numerusform>%Ln passende Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %Ln line(s) between</source>
        <translation>
            <numerusform>%Ln Zeile dazwischen anzeigen</numerusform>
            <numerusform>Mehr von den %Ln Zeilen dazwischen anzeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>This run is incomplete</source>
        <translation>Dieser Lauf ist unvollständig</translation>
    </message>
    <message>
        <source>No test passed or failed</source>
        <translation>Kein Test hat bestanden oder ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>This file is truncated, so tests and logs may be missing. Download or export it again.</source>
        <translation>Diese Datei ist abgeschnitten, daher können Tests und Logs fehlen. Laden oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Fields: %1. A leading minus sign negates a term.</source>
        <translation>Felder: %1. Ein vorangestelltes Minus verneint einen Begriff.</translation>
    </message>
    <message>
        <source>The report cannot search for “%1”, so it is ignored.</source>
        <translation>Der Bericht kann nicht nach „%1“ suchen, daher wird es ignoriert.</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>Last failed in %1</source>
        <translation>Zuletzt fehlgeschlagen in %1</translation>
    </message>
    <message>
        <source>There is no earlier run to compare with</source>
        <translation>Es gibt keinen früheren Lauf zum Vergleich</translation>
    </message>
    <message>
        <source>Earlier attempts</source>
        <translation>Frühere Versuche</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Screenshot</translation>
    </message>
    <message>
        <source>Failed step: %1</source>
        <translation>Fehlgeschlagener Schritt: %1</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Schieberegler</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Collapse or expand a group</source>
        <translation>Eine Gruppe ein- oder ausklappen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln symptom(s)</source>
        <translation>
            <numerusform>%Ln Symptom</numerusform>
            <numerusform>%Ln Symptome</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other runs have %Ln more flaky test(s).</source>
        <translation>
            <numerusform>Andere Läufe haben %Ln weiteren instabilen Test.</numerusform>
            <numerusform>Andere Läufe haben %Ln weitere instabile Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>[Too large to embed completely: %1 omitted]</source>
        <translation>[Zu groß zum Einbetten: %1 ausgelassen]</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>%Ln weitere Zeile</numerusform>
            <numerusform>%Ln weitere Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s) in the whole trace</source>
        <translation>
            <numerusform>… %Ln weitere Zeile im ganzen Stacktrace</numerusform>
            <numerusform>… %Ln weitere Zeilen im ganzen Stacktrace</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportStrings</name>
    <message numerus="yes">
        <source>%1 failed of %Ln test(s)</source>
        <translation>
            <numerusform>%1 von %Ln Test fehlgeschlagen</numerusform>
            <numerusform>%1 von %Ln Tests fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>NEW, FLAKY</source>
        <translation>NEU, INSTABIL</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>INSTABIL</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NEU</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>Now for another cause: %1</source>
        <translation>Jetzt mit anderer Ursache: %1</translation>
    </message>
    <message>
        <source>%1 of lines (%2 of %3)</source>
        <translation>%1 der Zeilen (%2 von %3)</translation>
    </message>
    <message>
        <source>%1 of branches (%2 of %3)</source>
        <translation>%1 der Zweige (%2 von %3)</translation>
    </message>
    <message>
        <source>%1 of lines in %2</source>
        <translation>%1 der Zeilen in %2</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… und %Ln weiterer Eintrag</numerusform>
            <numerusform>… und %Ln weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not run again</source>
        <translation>
            <numerusform>%Ln nicht erneut ausgeführt</numerusform>
            <numerusform>%Ln nicht erneut ausgeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>NEW, KNOWN</source>
        <translation>NEU, BEKANNT</translation>
    </message>
    <message>
        <source>KNOWN</source>
        <translation>BEKANNT</translation>
    </message>
</context>
<context>
    <name>RowText</name>
    <message>
        <source>NEW</source>
        <translation>NEU</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>INSTABIL</translation>
    </message>
    <message>
        <source>KNOWN</source>
        <translation>BEKANNT</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>Message:</source>
        <translation>Meldung:</translation>
    </message>
    <message>
        <source>Trace:</source>
        <translation>Stacktrace:</translation>
    </message>
    <message>
        <source>Log:</source>
        <translation>Log:</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln Test</numerusform>
            <numerusform>%Ln Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>not re-run</source>
        <translation>nicht wiederholt</translation>
    </message>
</context>
<context>
    <name>RunStatus</name>
    <message numerus="yes">
        <source>%Ln problem(s) may hide failures</source>
        <translation>
            <numerusform>%Ln Problem kann Fehlschläge verbergen</numerusform>
            <numerusform>%Ln Probleme können Fehlschläge verbergen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) did not run because a job is missing</source>
        <translation>
            <numerusform>%Ln Test lief nicht, weil ein Job fehlt</numerusform>
            <numerusform>%Ln Tests liefen nicht, weil ein Job fehlt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) that failed in the baseline did not run</source>
        <translation>
            <numerusform>%Ln in der Referenz fehlgeschlagener Test lief nicht</numerusform>
            <numerusform>%Ln in der Referenz fehlgeschlagene Tests liefen nicht</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunSummary</name>
    <message>
        <source>Root cause: %1</source>
        <translation>Grundursache: %1</translation>
    </message>
    <message>
        <source>Coverage: %1</source>
        <translation>Abdeckung: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln bestanden</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln instabil</numerusform>
            <numerusform>%Ln instabil</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the tests that match this filter are included: %1</source>
        <translation>Enthalten sind nur die Tests, die zu diesem Filter passen: %1</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>Gegenüber %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Known issue in %Ln test(s): %1</source>
        <translation>
            <numerusform>Bekanntes Problem in %Ln Test: %1</numerusform>
            <numerusform>Bekanntes Problem in %Ln Tests: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more known issue(s)</source>
        <translation>
            <numerusform>%Ln weiteres bekanntes Problem</numerusform>
            <numerusform>%Ln weitere bekannte Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Broad slowdown: %1</source>
        <translation>Allgemeine Verlangsamung: %1</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>You merged these runs.</source>
        <translation>Sie haben diese Läufe zusammengeführt.</translation>
    </message>
    <message>
        <source>You split this run off “%1”.</source>
        <translation>Sie haben diesen Lauf von „%1“ abgetrennt.</translation>
    </message>
    <message>
        <source>Each opened path is one run.</source>
        <translation>Jeder geöffnete Pfad ist ein Lauf.</translation>
    </message>
    <message>
        <source>Each result file is one run.</source>
        <translation>Jede Ergebnisdatei ist ein Lauf.</translation>
    </message>
    <message>
        <source>Everything was loaded as one run.</source>
        <translation>Alles wurde als ein Lauf geladen.</translation>
    </message>
    <message>
        <source>This is the only result file.</source>
        <translation>Dies ist die einzige Ergebnisdatei.</translation>
    </message>
    <message>
        <source>Nothing in the names, commits or times of these files marks a second execution, so they are one run. Tests that ran in several ways are its variants.</source>
        <translation>Namen, Commits und Zeiten deuten auf nur eine Ausführung hin, daher ist dies ein Lauf. Was auf mehrere Arten lief, sind seine Varianten.</translation>
    </message>
    <message>
        <source>The same tests ran again under a name that differs by a number, date or hash, so each is a run.</source>
        <translation>Dieselben Tests liefen erneut unter einem Namen mit anderer Nummer, anderem Datum oder Hash, daher sind es getrennte Läufe.</translation>
    </message>
    <message>
        <source>A re-run replaced these results while they were being watched.</source>
        <translation>Ein neuer Lauf hat diese Ergebnisse während der Überwachung ersetzt.</translation>
    </message>
    <message>
        <source>More than six hours separate these files from the other runs.</source>
        <translation>Mehr als sechs Stunden trennen diese Dateien von den anderen Läufen.</translation>
    </message>
    <message>
        <source>This run comes from the history.</source>
        <translation>Dieser Lauf stammt aus dem Verlauf.</translation>
    </message>
    <message numerus="yes">
        <source>These %Ln file(s) contain different tests, so they are one run.</source>
        <translation>
            <numerusform>Diese %Ln Datei enthält eigene Tests und bildet daher einen Lauf.</numerusform>
            <numerusform>Diese %Ln Dateien enthalten verschiedene Tests und bilden daher einen Lauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other files contain the same tests, but these belong to CI run %1.</source>
        <translation>Andere Dateien enthalten dieselben Tests, aber diese gehören zum CI-Lauf %1.</translation>
    </message>
    <message>
        <source>Other files contain the same tests, but these are of commit %1.</source>
        <translation>Andere Dateien enthalten dieselben Tests, aber diese stammen von Commit %1.</translation>
    </message>
    <message>
        <source>The same tests were saved again under a name with a suffix such as “(1)”, so each is a run.</source>
        <translation>Dieselben Tests wurden erneut unter einem Namen mit einem Zusatz wie „(1)“ gespeichert, daher sind es getrennte Läufe.</translation>
    </message>
    <message>
        <source>These files contain tests that other runs have too, but match none of them by name or time.</source>
        <translation>Diese Dateien enthalten Tests, die auch andere Läufe haben, passen aber nach Name und Zeit zu keinem davon.</translation>
    </message>
</context>
<context>
    <name>SaveOperation</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 is one of the opened results, so Assay will not replace it.</source>
        <translation>%1 gehört zu den geöffneten Ergebnissen und wird daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>The file could not be read, so nothing was saved.</source>
        <translation>Die Datei konnte nicht gelesen werden, daher wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>Snippet</name>
    <message>
        <source>This file is unreadable, too large, or a link that leads out of the checkout.</source>
        <translation>Diese Datei ist nicht lesbar, zu groß oder eine Verknüpfung, die aus der Arbeitskopie hinausführt.</translation>
    </message>
    <message numerus="yes">
        <source>This file has only %Ln line(s). The checkout may be at another commit.</source>
        <translation>
            <numerusform>Diese Datei hat nur %Ln Zeile. Die Arbeitskopie steht womöglich auf einem anderen Commit.</numerusform>
            <numerusform>Diese Datei hat nur %Ln Zeilen. Die Arbeitskopie steht womöglich auf einem anderen Commit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>working tree</source>
        <translation>Arbeitskopie</translation>
    </message>
</context>
<context>
    <name>StepSummary</name>
    <message>
        <source>The summary was not written: there is no file %1.</source>
        <translation>Die Zusammenfassung wurde nicht geschrieben: Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>The summary was not written: %1 cannot be read: %2</source>
        <translation>Die Zusammenfassung wurde nicht geschrieben: %1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>The test summary is left out, since it would take the page past GitHub&apos;s limit of 1 MiB.</source>
        <translation>Die Testzusammenfassung entfällt, da die Seite sonst GitHubs Grenze von 1 MiB überschreiten würde.</translation>
    </message>
</context>
<context>
    <name>SuspectText</name>
    <message>
        <source>Owners: %1</source>
        <translation>Zuständig: %1</translation>
    </message>
    <message>
        <source>changed the failing line %1:%2</source>
        <translation>änderte die fehlschlagende Zeile %1:%2</translation>
    </message>
    <message>
        <source>changed the line %1:%2 in the trace</source>
        <translation>änderte die Zeile %1:%2 im Stacktrace</translation>
    </message>
    <message>
        <source>changed the function %1 in the trace</source>
        <translation>änderte die Funktion %1 im Stacktrace</translation>
    </message>
    <message>
        <source>changed the test function %1</source>
        <translation>änderte die Testfunktion %1</translation>
    </message>
    <message>
        <source>changed a line of %1 with %2, which the message names</source>
        <translation>änderte in %1 eine Zeile mit %2, das die Meldung nennt</translation>
    </message>
    <message>
        <source>changed %1, which the failing line calls</source>
        <translation>änderte %1, das die fehlschlagende Zeile aufruft</translation>
    </message>
    <message>
        <source>changed the file %1 in the trace</source>
        <translation>änderte die Datei %1 im Stacktrace</translation>
    </message>
    <message>
        <source>changed %1, after which the test file is named</source>
        <translation>änderte %1, wonach die Testdatei benannt ist</translation>
    </message>
    <message>
        <source>changed the test file %1</source>
        <translation>änderte die Testdatei %1</translation>
    </message>
    <message>
        <source>the only commit between the two runs</source>
        <translation>der einzige Commit zwischen den beiden Läufen</translation>
    </message>
    <message>
        <source>Reading the repository was cancelled.</source>
        <translation>Das Lesen des Repositorys wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Install Git to see suspect commits.</source>
        <translation>Installieren Sie Git, um verdächtige Commits zu sehen.</translation>
    </message>
    <message>
        <source>The checkout is not a Git working tree.</source>
        <translation>Die Arbeitskopie ist kein Git-Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>A run&apos;s commit is not a hexadecimal commit id.</source>
        <translation>Der Commit eines Laufs ist keine hexadezimale Commit-ID.</translation>
    </message>
    <message>
        <source>The checkout lacks commit %1. Fetch it with: git fetch origin %1</source>
        <translation>In der Arbeitskopie fehlt der Commit %1. Holen Sie ihn mit: git fetch origin %1</translation>
    </message>
    <message>
        <source>The checkout is a shallow clone that lacks the history of commit %1. Fetch it with: git fetch --unshallow</source>
        <translation>Die Arbeitskopie ist ein flacher Klon ohne die Historie des Commits %1. Holen Sie sie mit: git fetch --unshallow</translation>
    </message>
    <message>
        <source>The checkout is a partial clone that lacks the changed files. Fetch them with: git fetch --refetch --no-filter</source>
        <translation>Die Arbeitskopie ist ein partieller Klon ohne die geänderten Dateien. Holen Sie sie mit: git fetch --refetch --no-filter</translation>
    </message>
    <message>
        <source>Git did not finish within a minute.</source>
        <translation>Git wurde nicht innerhalb einer Minute fertig.</translation>
    </message>
    <message>
        <source>Git failed: %1</source>
        <translation>Git ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>No suspects: no run before %1 is known.</source>
        <translation>Keine verdächtigen Commits: Vor %1 ist kein Lauf bekannt.</translation>
    </message>
    <message>
        <source>No suspects: %1 and %2 do not both state a commit.</source>
        <translation>Keine verdächtigen Commits: %1 und %2 nennen nicht beide einen Commit.</translation>
    </message>
    <message>
        <source>No suspects: %1 and %2 tested the same commit.</source>
        <translation>Keine verdächtigen Commits: %1 und %2 testeten denselben Commit.</translation>
    </message>
    <message>
        <source>No suspects: the test is flaky and has failed this way before.</source>
        <translation>Keine verdächtigen Commits: Der Test ist instabil und schlug schon früher so fehl.</translation>
    </message>
    <message>
        <source>No suspects: %2 has no commit that %1 lacks.</source>
        <translation>Keine verdächtigen Commits: %2 hat keinen Commit, der in %1 fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>One likely suspect among %Ln commit(s) from %1 to %2.</source>
        <translation>
            <numerusform>Ein wahrscheinlicher Verursacher unter %Ln Commit von %1 bis %2.</numerusform>
            <numerusform>Ein wahrscheinlicher Verursacher unter %Ln Commits von %1 bis %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no single suspect among %Ln commit(s) from %1 to %2.</source>
        <translation>
            <numerusform>Kein eindeutiger Verursacher unter %Ln Commit von %1 bis %2.</numerusform>
            <numerusform>Kein eindeutiger Verursacher unter %Ln Commits von %1 bis %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the newest commits were examined.</source>
        <translation>Nur die neuesten Commits wurden untersucht.</translation>
    </message>
</context>
<context>
    <name>TerminalReport</name>
    <message numerus="yes">
        <source>%Ln failed in earlier runs</source>
        <translation>
            <numerusform>%Ln in früheren Läufen fehlgeschlagen</numerusform>
            <numerusform>%Ln in früheren Läufen fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new failure(s)</source>
        <translation>
            <numerusform>%Ln neuer Fehlschlag</numerusform>
            <numerusform>%Ln neue Fehlschläge</numerusform>
        </translation>
    </message>
    <message>
        <source>No new failures</source>
        <translation>Keine neuen Fehlschläge</translation>
    </message>
    <message numerus="yes">
        <source>the newest of %Ln run(s)</source>
        <translation>
            <numerusform>der neueste von %Ln Lauf</numerusform>
            <numerusform>der neueste von %Ln Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Only tests that match: %1</source>
        <translation>Nur Tests passend zu: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln Test</numerusform>
            <numerusform>%Ln Tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln fehlgeschlagen</numerusform>
            <numerusform>%Ln fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln bestanden</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln instabil</numerusform>
            <numerusform>%Ln instabil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>%Ln Ursache</numerusform>
            <numerusform>%Ln Ursachen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln neu</numerusform>
            <numerusform>%Ln neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more cause(s); --all lists them</source>
        <translation>
            <numerusform>… und %Ln weitere Ursache; --all zeigt alle</numerusform>
            <numerusform>… und %Ln weitere Ursachen; --all zeigt alle</numerusform>
        </translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>NEU</translation>
    </message>
    <message>
        <source>Varies in %1</source>
        <translation>Unterschiede bei %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky test(s)</source>
        <translation>
            <numerusform>%Ln instabiler Test</numerusform>
            <numerusform>%Ln instabile Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes against %1</source>
        <translation>Änderungen gegenüber %1</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>INSTABIL</translation>
    </message>
    <message>
        <source>tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlg.</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>best.</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>überspr.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Dauer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failing</source>
        <translation>
            <numerusform>%Ln mit Fehlschlägen</numerusform>
            <numerusform>%Ln mit Fehlschlägen</numerusform>
        </translation>
    </message>
    <message>
        <source>none failing</source>
        <translation>ohne Fehlschläge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln Suite</numerusform>
            <numerusform>%Ln Suiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>insgesamt %1</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in other runs</source>
        <translation>
            <numerusform>%Ln Problem in anderen Läufen</numerusform>
            <numerusform>%Ln Probleme in anderen Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>Indizien: %1</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more symptom(s)</source>
        <translation>
            <numerusform>… und %Ln weiteres Symptom</numerusform>
            <numerusform>… und %Ln weitere Symptome</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VariantSummary</name>
    <message>
        <source>Fails on both variants</source>
        <translation>Schlägt bei beiden Varianten fehl</translation>
    </message>
    <message numerus="yes">
        <source>Fails on all %Ln variant(s)</source>
        <translation>
            <numerusform>Schlägt bei %Ln Variante fehl</numerusform>
            <numerusform>Schlägt bei allen %Ln Varianten fehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped on %1 of %Ln variant(s)</source>
        <translation>
            <numerusform>Bei %1 von %Ln Variante übersprungen</numerusform>
            <numerusform>Bei %1 von %Ln Varianten übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped only on %1</source>
        <translation>Nur bei %1 übersprungen</translation>
    </message>
    <message>
        <source>Fails wherever it is not skipped</source>
        <translation>Schlägt überall fehl, wo nicht übersprungen</translation>
    </message>
    <message>
        <source>Fails only on %1</source>
        <translation>Schlägt nur bei %1 fehl</translation>
    </message>
    <message>
        <source>Passes only on %1</source>
        <translation>Besteht nur bei %1</translation>
    </message>
    <message numerus="yes">
        <source>Fails on %1 of %Ln variant(s)</source>
        <translation>
            <numerusform>Schlägt bei %1 von %Ln Variante fehl</numerusform>
            <numerusform>Schlägt bei %1 von %Ln Varianten fehl</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1, %2 und %3</translation>
    </message>
</context>
<context>
    <name>WindowStrings</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Looking for results and reading them.</source>
        <translation>Ergebnisse werden gesucht und gelesen.</translation>
    </message>
    <message>
        <source>Waiting for results</source>
        <translation>Warten auf Ergebnisse</translation>
    </message>
    <message>
        <source>They show here as soon as the tests write them.</source>
        <translation>Sie erscheinen hier, sobald die Tests sie schreiben.</translation>
    </message>
    <message>
        <source>No results found</source>
        <translation>Keine Ergebnisse gefunden</translation>
    </message>
    <message>
        <source>No results were downloaded</source>
        <translation>Es wurden keine Ergebnisse heruntergeladen</translation>
    </message>
    <message>
        <source>Assay reads the files that test runners write, such as JUnit XML or TRX. Drop another directory, archive or file.</source>
        <translation>Assay liest die Dateien von Test-Runnern, etwa JUnit-XML oder TRX. Legen Sie einen anderen Ordner, ein Archiv oder eine Datei ab.</translation>
    </message>
</context>
<context>
    <name>assay::AttemptPicker</name>
    <message>
        <source>No passing log</source>
        <translation>Kein bestandenes Log</translation>
    </message>
    <message>
        <source>%1, no log of its own</source>
        <translation>%1, ohne eigenes Log</translation>
    </message>
</context>
<context>
    <name>assay::BadgeRow</name>
    <message>
        <source>NEW</source>
        <translation>NEU</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>INSTABIL</translation>
    </message>
    <message>
        <source>KNOWN</source>
        <translation>BEKANNT</translation>
    </message>
</context>
<context>
    <name>assay::BaselineLogView</name>
    <message>
        <source>Baseline log</source>
        <translation>Log der Referenz</translation>
    </message>
</context>
<context>
    <name>assay::CauseActions</name>
    <message>
        <source>Ca&amp;uses</source>
        <translation>Ursa&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Merge Selected Causes</source>
        <translation>Ausgewählte Ursachen &amp;zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Split Off Symptom</source>
        <translation>Symptom &amp;abtrennen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Select two or more causes to merge.</source>
        <translation>Wählen Sie mindestens zwei Ursachen zum Zusammenführen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln cause(s).</source>
        <translation>
            <numerusform>%Ln Ursache zusammengeführt.</numerusform>
            <numerusform>%Ln Ursachen zusammengeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a symptom of a cause that has several.</source>
        <translation>Wählen Sie ein Symptom einer Ursache, die mehrere hat.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Abtrennen</translation>
    </message>
    <message numerus="yes">
        <source>Split off %Ln symptom(s).</source>
        <translation>
            <numerusform>%Ln Symptom abgetrennt.</numerusform>
            <numerusform>%Ln Symptome abgetrennt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::CenterPane</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>Instabil</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Co&amp;mpact Rows</source>
        <translation>Kompakte &amp;Zeilen</translation>
    </message>
</context>
<context>
    <name>assay::CheckoutIndex</name>
    <message>
        <source>%1 is not a file inside the checkout.</source>
        <translation>%1 ist keine Datei in der Arbeitskopie.</translation>
    </message>
    <message>
        <source>Set an editor command to open files at their line.</source>
        <translation>Legen Sie einen Editorbefehl fest, um Dateien an ihrer Zeile zu öffnen.</translation>
    </message>
    <message>
        <source>Could not start the editor %1.</source>
        <translation>Der Editor %1 konnte nicht gestartet werden.</translation>
    </message>
</context>
<context>
    <name>assay::CiRunBar</name>
    <message>
        <source>CI run</source>
        <translation>CI-Lauf</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Download Earlier Runs…</source>
        <translation>Frühere Läufe herunterladen…</translation>
    </message>
    <message>
        <source>Add the base branch&apos;s last runs to the history, to find flaky tests</source>
        <translation>Die letzten Läufe des Basis-Branches zum Verlauf hinzufügen, um instabile Tests zu finden</translation>
    </message>
    <message>
        <source>Enter a Token…</source>
        <translation>Token eingeben…</translation>
    </message>
    <message>
        <source>Follow the Run</source>
        <translation>Lauf verfolgen</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>Following the run until it finishes.</source>
        <translation>Der Lauf wird bis zu seinem Ende verfolgt.</translation>
    </message>
    <message>
        <source>The run is in progress.</source>
        <translation>Der Lauf ist noch nicht beendet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln artifact(s) skipped</source>
        <translation>
            <numerusform>%Ln Artefakt übersprungen</numerusform>
            <numerusform>%Ln Artefakte übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Wird heruntergeladen…</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (fehlgeschlagen)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add All</source>
        <translation>Alle hinzufügen</translation>
    </message>
    <message>
        <source>Download Earlier Runs</source>
        <translation>Frühere Läufe herunterladen</translation>
    </message>
    <message>
        <source>Number of the base branch&apos;s last runs to add to the history:</source>
        <translation>Anzahl der letzten Läufe des Basis-Branches für den Verlauf:</translation>
    </message>
</context>
<context>
    <name>assay::CommitsTab</name>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>%Ln weitere Zeile</numerusform>
            <numerusform>%Ln weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>This commit changes no text.</source>
        <translation>Dieser Commit ändert keinen Text.</translation>
    </message>
    <message>
        <source>Suspect commits</source>
        <translation>Verdächtige Commits</translation>
    </message>
    <message>
        <source>With a Git checkout, Assay ranks the commits since the last passing run.</source>
        <translation>Mit einer Git-Arbeitskopie bewertet Assay die Commits seit dem letzten bestandenen Lauf.</translation>
    </message>
    <message>
        <source>Choose your checkout…</source>
        <translation>Arbeitskopie wählen…</translation>
    </message>
    <message>
        <source>Reading the commits…</source>
        <translation>Commits werden gelesen…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Choose another checkout…</source>
        <translation>Andere Arbeitskopie wählen…</translation>
    </message>
    <message>
        <source>Other commits, newest first</source>
        <translation>Weitere Commits, neueste zuerst</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more commit(s)</source>
        <translation>
            <numerusform>%Ln weiterer Commit</numerusform>
            <numerusform>%Ln weitere Commits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::CoverageModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln line(s) covered</source>
        <translation>
            <numerusform>%1 von %Ln Zeile abgedeckt</numerusform>
            <numerusform>%1 von %Ln Zeilen abgedeckt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) never ran</source>
        <translation>
            <numerusform>%Ln Zeile nie ausgeführt</numerusform>
            <numerusform>%Ln Zeilen nie ausgeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>No branches</source>
        <translation>Keine Zweige</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln branch(es) taken</source>
        <translation>
            <numerusform>%1 von %Ln Zweig durchlaufen</numerusform>
            <numerusform>%1 von %Ln Zweigen durchlaufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in the baseline</source>
        <translation>Nicht in der Referenz</translation>
    </message>
    <message>
        <source>Line coverage was %1 in %2</source>
        <translation>Die Zeilenabdeckung lag in %2 bei %1</translation>
    </message>
</context>
<context>
    <name>assay::CoveragePane</name>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>No coverage in this run</source>
        <translation>Keine Abdeckung in diesem Lauf</translation>
    </message>
    <message>
        <source>Put Cobertura, JaCoCo or LCOV files beside the results, or open one on its own, to see which lines ran.</source>
        <translation>Legen Sie Cobertura-, JaCoCo- oder LCOV-Dateien zu den Ergebnissen oder öffnen Sie eine einzeln, um zu sehen, welche Zeilen liefen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 lines in %Ln file(s).</source>
        <translation>
            <numerusform>%1 von %2 Zeilen in %Ln Datei.</numerusform>
            <numerusform>%1 von %2 Zeilen in %Ln Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>No change against %1.</source>
        <translation>Unverändert gegenüber %1.</translation>
    </message>
    <message>
        <source>%1 points against %2.</source>
        <translation>%1 Punkte gegenüber %2.</translation>
    </message>
    <message>
        <source>%1 of lines and %2 of branches covered</source>
        <translation>%1 der Zeilen und %2 der Zweige abgedeckt</translation>
    </message>
    <message>
        <source>%1 of lines covered</source>
        <translation>%1 der Zeilen abgedeckt</translation>
    </message>
</context>
<context>
    <name>assay::CoverageTreeView</name>
    <message>
        <source>Sort by &amp;Name</source>
        <translation>Nach &amp;Name sortieren</translation>
    </message>
    <message>
        <source>Sort by &amp;Lines</source>
        <translation>Nach &amp;Zeilen sortieren</translation>
    </message>
    <message>
        <source>Sort by &amp;Missed Lines</source>
        <translation>Nach &amp;offenen Zeilen sortieren</translation>
    </message>
    <message>
        <source>Sort by &amp;Branches</source>
        <translation>Nach Z&amp;weigen sortieren</translation>
    </message>
    <message>
        <source>Sort by &amp;Change</source>
        <translation>Nach Än&amp;derung sortieren</translation>
    </message>
    <message>
        <source>Coverage by directory and file</source>
        <translation>Abdeckung nach Ordner und Datei</translation>
    </message>
</context>
<context>
    <name>assay::DetailHeader</name>
    <message>
        <source>Test name</source>
        <translation>Testname</translation>
    </message>
    <message>
        <source>About this result</source>
        <translation>Zu diesem Ergebnis</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>Source on %1</source>
        <translation>Quelltext auf %1</translation>
    </message>
    <message>
        <source>Mark as known…</source>
        <translation>Als bekannt markieren…</translation>
    </message>
    <message>
        <source>This result is from %1</source>
        <translation>Dieses Ergebnis stammt aus %1</translation>
    </message>
    <message>
        <source>Failing since %1</source>
        <translation>Schlägt seit %1 fehl</translation>
    </message>
    <message>
        <source>The cause has changed</source>
        <translation>Die Ursache hat sich geändert</translation>
    </message>
    <message>
        <source>Fixed since %1</source>
        <translation>Seit %1 behoben</translation>
    </message>
    <message numerus="yes">
        <source>Same cause as %Ln other(s)</source>
        <translation>
            <numerusform>Gleiche Ursache wie %Ln weiterer</numerusform>
            <numerusform>Gleiche Ursache wie %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Known failure</source>
        <translation>Bekannter Fehlschlag</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>Zuständig: %1</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Open the full name</source>
        <translation>Vollständigen Namen öffnen</translation>
    </message>
</context>
<context>
    <name>assay::DetailPane</name>
    <message>
        <source>Test details</source>
        <translation>Testdetails</translation>
    </message>
    <message>
        <source>Neither this test nor its suite has a log.</source>
        <translation>Weder dieser Test noch seine Suite hat ein Log.</translation>
    </message>
    <message>
        <source>Select a test to read its log.</source>
        <translation>Wählen Sie einen Test, um sein Log zu lesen.</translation>
    </message>
    <message>
        <source>No test selected</source>
        <translation>Kein Test ausgewählt</translation>
    </message>
    <message>
        <source>Select a test to see its message, stack trace and log.</source>
        <translation>Wählen Sie einen Test, um Meldung, Stacktrace und Log zu sehen.</translation>
    </message>
    <message>
        <source>Select a failure of a run that states its commit.</source>
        <translation>Wählen Sie einen Fehlschlag aus einem Lauf, der seinen Commit nennt.</translation>
    </message>
</context>
<context>
    <name>assay::DetailTabs</name>
    <message>
        <source>More about the test</source>
        <translation>Mehr zum Test</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Steps (%1)</source>
        <translation>Schritte (%1)</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>Dateien (%1)</translation>
    </message>
    <message>
        <source>Spans (%1)</source>
        <translation>Spans (%1)</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Attempts (%1)</source>
        <translation>Versuche (%1)</translation>
    </message>
</context>
<context>
    <name>assay::DurationIndicator</name>
    <message>
        <source>Duration history</source>
        <translation>Verlauf der Dauer</translation>
    </message>
</context>
<context>
    <name>assay::ExportDialog</name>
    <message>
        <source>One page with every test and log. It works offline, in any browser.</source>
        <translation>Eine Seite mit allen Tests und Logs, offline in jedem Browser.</translation>
    </message>
    <message>
        <source>This run&apos;s totals, causes and failures, on pages.</source>
        <translation>Summen, Ursachen und Fehlschläge dieses Laufs, zum Drucken.</translation>
    </message>
    <message>
        <source>A summary for a pull request or a chat.</source>
        <translation>Eine Zusammenfassung für Pull Request oder Chat.</translation>
    </message>
    <message>
        <source>Every field of every test, for scripts.</source>
        <translation>Alle Felder aller Tests, für Skripte.</translation>
    </message>
    <message>
        <source>One file that CI servers and other tools read.</source>
        <translation>Eine Datei, die CI-Server und andere Werkzeuge lesen.</translation>
    </message>
    <message>
        <source>A row for each test, for a spreadsheet.</source>
        <translation>Eine Zeile je Test, für die Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Exportfortschritt</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Show &amp;Folder</source>
        <translation>&amp;Ordner anzeigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln Test</numerusform>
            <numerusform>%Ln Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;All runs</source>
        <translation>&amp;Alle Läufe</translation>
    </message>
    <message>
        <source>This &amp;run: %1</source>
        <translation>Dieser &amp;Lauf: %1</translation>
    </message>
    <message>
        <source>&amp;Current filter: %1</source>
        <translation>A&amp;ktueller Filter: %1</translation>
    </message>
    <message>
        <source>&amp;Current filter</source>
        <translation>A&amp;ktueller Filter</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>%1 gespeichert (%2).</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Re&amp;dact passwords, tokens and keys</source>
        <translation>&amp;Passwörter, Tokens und Schlüssel schwärzen</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>Zugangsdaten</translation>
    </message>
</context>
<context>
    <name>assay::Exporter</name>
    <message>
        <source>No program could open %1.</source>
        <translation>Kein Programm konnte %1 öffnen.</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ist bereits vorhanden. Ersetzen?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>assay::FailureView</name>
    <message>
        <source>Message and stack trace</source>
        <translation>Meldung und Stacktrace</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>Im &amp;Editor öffnen</translation>
    </message>
    <message>
        <source>Show its log</source>
        <translation>Log anzeigen</translation>
    </message>
    <message>
        <source>From the log:</source>
        <translation>Aus dem Log:</translation>
    </message>
    <message>
        <source>From the details below:</source>
        <translation>Aus den Details unten:</translation>
    </message>
    <message>
        <source>The result file gives no reason and no stack trace.</source>
        <translation>Die Ergebnisdatei nennt weder Grund noch Stacktrace.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Expected:
%1

Actual:
%2</source>
        <translation>Erwartet:
%1

Erhalten:
%2</translation>
    </message>
    <message>
        <source>Expected and actual</source>
        <translation>Erwartet und erhalten</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Weniger anzeigen</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr anzeigen</translation>
    </message>
    <message>
        <source>Open all of it</source>
        <translation>Vollständig öffnen</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>Stacktrace</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>Grundursache</translation>
    </message>
    <message>
        <source>Which led to</source>
        <translation>Das führte zu</translation>
    </message>
    <message>
        <source>This trace is shortened.</source>
        <translation>Dieser Stacktrace ist gekürzt.</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>Andere wählen…</translation>
    </message>
    <message>
        <source>None of this test&apos;s files is in your checkout.</source>
        <translation>Keine Datei dieses Tests liegt in Ihrer Arbeitskopie.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Show the trace as the test runner printed it</source>
        <translation>Den Stacktrace so anzeigen, wie der Test-Runner ihn ausgab</translation>
    </message>
    <message>
        <source>Choose your checkout…</source>
        <translation>Arbeitskopie wählen…</translation>
    </message>
    <message>
        <source>Show Full &amp;Trace</source>
        <translation>Ganzen &amp;Stacktrace anzeigen</translation>
    </message>
    <message>
        <source>Attempt %1 of %2: %3</source>
        <translation>Versuch %1 von %2: %3</translation>
    </message>
    <message>
        <source>Assay could not find these files in your checkout.</source>
        <translation>Assay konnte diese Dateien in Ihrer Arbeitskopie nicht finden.</translation>
    </message>
</context>
<context>
    <name>assay::FileActions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Open Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Files…</source>
        <translation>&amp;Dateien öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>Ordner &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>A&amp;dd Files…</source>
        <translation>Dateien hinzu&amp;fügen…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Über&amp;wachen</translation>
    </message>
    <message>
        <source>Follow the files as tests run</source>
        <translation>Dateien verfolgen, während die Tests laufen</translation>
    </message>
    <message>
        <source>&amp;Close Results</source>
        <translation>Ergebnisse &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Save a report to share</source>
        <translation>Bericht zum Weitergeben speichern</translation>
    </message>
    <message>
        <source>&amp;Import Notes…</source>
        <translation>Notizen &amp;importieren…</translation>
    </message>
    <message>
        <source>Export &amp;Notes…</source>
        <translation>&amp;Notizen exportieren…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Open a Folder of Results</source>
        <translation>Ergebnisordner öffnen</translation>
    </message>
    <message>
        <source>Open Result Files or Archives</source>
        <translation>Ergebnisdateien oder Archive öffnen</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Notes (*.json)</source>
        <translation>Notizen (*.json)</translation>
    </message>
    <message>
        <source>Import Notes</source>
        <translation>Notizen importieren</translation>
    </message>
    <message>
        <source>Export Notes</source>
        <translation>Notizen exportieren</translation>
    </message>
    <message>
        <source>%1 is one of the open result files.</source>
        <translation>%1 ist eine der geöffneten Ergebnisdateien.</translation>
    </message>
    <message>
        <source>Imported the notes.</source>
        <translation>Notizen importiert.</translation>
    </message>
    <message>
        <source>Exported the notes.</source>
        <translation>Notizen exportiert.</translation>
    </message>
    <message>
        <source>Open &amp;URL from Clipboard</source>
        <translation>&amp;URL aus der Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Copy the URL of a CI run or a pull request first.</source>
        <translation>Kopieren Sie zuerst die URL eines CI-Laufs oder Pull-Requests.</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Verlauf…</translation>
    </message>
</context>
<context>
    <name>assay::FilesTab</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>of the run</source>
        <translation>zum Lauf</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Failed step: %1</source>
        <translation>Fehlgeschlagener Schritt: %1</translation>
    </message>
</context>
<context>
    <name>assay::FilterBar</name>
    <message>
        <source>Show All</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Clear the search and the filters (Esc)</source>
        <translation>Suche und Filter zurücksetzen (Esc)</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>%1 von %2 angezeigt</translation>
    </message>
    <message>
        <source>searching messages, traces and logs…</source>
        <translation>Meldungen, Stacktraces und Logs werden durchsucht…</translation>
    </message>
</context>
<context>
    <name>assay::Histogram</name>
    <message>
        <source>Histogram of test durations</source>
        <translation>Histogramm der Testdauern</translation>
    </message>
    <message>
        <source>Left and Right choose a range of durations; Enter lists its tests.</source>
        <translation>Links und Rechts wählen einen Dauerbereich; die Eingabetaste listet seine Tests auf.</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>Unter %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
</context>
<context>
    <name>assay::HistoryDialog</name>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Outcomes only</source>
        <translation>Nur Ergebnisse</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Stored runs</source>
        <translation>Gespeicherte Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Each run that you open is stored in %1.</source>
        <translation>Jeder Lauf, den Sie öffnen, wird in %1 gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>An&amp;heften</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>Nicht mehr an&amp;heften</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln run(s) from the history? The result files are not affected.</source>
        <translation>
            <numerusform>%Ln Lauf aus dem Verlauf löschen? Die Ergebnisdateien bleiben unverändert.</numerusform>
            <numerusform>%Ln Läufe aus dem Verlauf löschen? Die Ergebnisdateien bleiben unverändert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::HistoryIndicator</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The left and right keys show this test in an earlier or a later run.</source>
        <translation>Die Pfeiltasten links und rechts zeigen diesen Test in einem früheren oder späteren Lauf.</translation>
    </message>
</context>
<context>
    <name>assay::ImageControls</name>
    <message>
        <source>Comparison mode</source>
        <translation>Vergleichsmodus</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Schieberegler</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Switch between fitted and actual size</source>
        <translation>Zwischen eingepasster und tatsächlicher Größe wechseln</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>assay::ImageView</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
</context>
<context>
    <name>assay::LogFindBar</name>
    <message>
        <source>Text to find</source>
        <translation>Suchtext</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Only matching lines</source>
        <translation>Nur passende Zeilen</translation>
    </message>
    <message>
        <source>Invalid expression</source>
        <translation>Ungültiger Ausdruck</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>%1 of the first %2</source>
        <translation>%1 der ersten %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Too complex</source>
        <translation>Zu komplex</translation>
    </message>
</context>
<context>
    <name>assay::LogPane</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>First error, then the next</source>
        <translation>Erster Fehler, dann der nächste</translation>
    </message>
    <message>
        <source>Wrap lines</source>
        <translation>Zeilen umbrechen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>No line of this log is marked as an error.</source>
        <translation>Keine Zeile dieses Logs ist als Fehler markiert.</translation>
    </message>
    <message>
        <source>Only relevant lines</source>
        <translation>Nur relevante Zeilen</translation>
    </message>
    <message>
        <source>Compare side by side</source>
        <translation>Nebeneinander vergleichen</translation>
    </message>
</context>
<context>
    <name>assay::LogView</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
</context>
<context>
    <name>assay::MainMenuBar</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Expand All Groups</source>
        <translation>Alle Gruppen a&amp;usklappen</translation>
    </message>
    <message>
        <source>&amp;Collapse All Groups</source>
        <translation>Alle Gruppen &amp;einklappen</translation>
    </message>
    <message>
        <source>&amp;Hide Known Failures</source>
        <translation>&amp;Bekannte Fehlschläge ausblenden</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Next Failure</source>
        <translation>&amp;Nächster Fehlschlag</translation>
    </message>
    <message>
        <source>&amp;Previous Failure</source>
        <translation>&amp;Vorheriger Fehlschlag</translation>
    </message>
    <message>
        <source>&amp;Earlier Run</source>
        <translation>&amp;Früherer Lauf</translation>
    </message>
    <message>
        <source>L&amp;ater Run</source>
        <translation>S&amp;päterer Lauf</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suche</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Log</translation>
    </message>
    <message>
        <source>F&amp;ind in Log</source>
        <translation>&amp;Im Log suchen</translation>
    </message>
    <message>
        <source>&amp;Compare Logs Side by Side</source>
        <translation>Logs nebeneinander ver&amp;gleichen</translation>
    </message>
    <message>
        <source>S&amp;uspect Commits</source>
        <translation>Ver&amp;dächtige Commits</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pane</source>
        <translation>Nächster &amp;Bereich</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>Vorheriger Be&amp;reich</translation>
    </message>
    <message>
        <source>Proble&amp;ms</source>
        <translation>Pr&amp;obleme</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>Vor&amp;wärts</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Assay</source>
        <translation>Über &amp;Assay</translation>
    </message>
    <message>
        <source>About Assay</source>
        <translation>Über Assay</translation>
    </message>
    <message>
        <source>Assay %1
An explorer for test results, under the MIT licence.</source>
        <translation>Assay %1
Ein Betrachter für Testergebnisse, unter der MIT-Lizenz.

Die deutsche Übersetzung stammt von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
</context>
<context>
    <name>assay::MainToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>assay::MainWindow</name>
    <message>
        <source>Drop to add to what is open</source>
        <translation>Zum Hinzufügen ablegen</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Zum Öffnen ablegen</translation>
    </message>
</context>
<context>
    <name>assay::MatrixModel</name>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Not run on %1</source>
        <translation>Bei %1 nicht ausgeführt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>assay::MatrixPane</name>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>No variants to compare</source>
        <translation>Keine Varianten zum Vergleichen</translation>
    </message>
    <message>
        <source>Open results of the same tests from several systems, runtimes or browsers to see which fail on only some of them.</source>
        <translation>Öffnen Sie Ergebnisse derselben Tests von mehreren Systemen, Laufzeiten oder Browsern, um zu sehen, welche nur auf manchen fehlschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) on %1 variants.</source>
        <translation>
            <numerusform>%Ln Test in %1 Varianten.</numerusform>
            <numerusform>%Ln Tests in %1 Varianten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dash means that the test did not run there.</source>
        <translation>Ein Strich heißt, dass der Test dort nicht lief.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) with outcomes that differ by variant</source>
        <translation>
            <numerusform>%Ln Test mit je nach Variante anderem Ergebnis</numerusform>
            <numerusform>%Ln Tests mit je nach Variante anderem Ergebnis</numerusform>
        </translation>
    </message>
    <message>
        <source>Every test has the same outcome on all its variants</source>
        <translation>Jeder Test hat in allen Varianten dasselbe Ergebnis</translation>
    </message>
</context>
<context>
    <name>assay::MatrixTable</name>
    <message>
        <source>Tests by variant</source>
        <translation>Tests nach Variante</translation>
    </message>
</context>
<context>
    <name>assay::Navigator</name>
    <message>
        <source>This list has no failure.</source>
        <translation>Diese Liste enthält keinen Fehlschlag.</translation>
    </message>
</context>
<context>
    <name>assay::NoteDialog</name>
    <message>
        <source>Only this &amp;test</source>
        <translation>Nur diesen &amp;Test</translation>
    </message>
    <message>
        <source>Mark as Known</source>
        <translation>Als bekannt markieren</translation>
    </message>
    <message>
        <source>Every failure with this &amp;cause</source>
        <translation>Jeden Fehlschlag mit dieser &amp;Ursache</translation>
    </message>
    <message>
        <source>The mark returns in later runs. Known failures still count as failed.</source>
        <translation>Die Markierung gilt auch in späteren Läufen. Bekannte Fehlschläge zählen weiter als fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The web address of a bug report</source>
        <translation>Die Webadresse eines Fehlerberichts</translation>
    </message>
    <message>
        <source>&amp;Remove Mark</source>
        <translation>Markierung &amp;entfernen</translation>
    </message>
    <message>
        <source>Mark:</source>
        <translation>Markieren:</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>&amp;Notiz:</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>&amp;Zuständig:</translation>
    </message>
    <message>
        <source>&amp;Link:</source>
        <translation>&amp;Link:</translation>
    </message>
    <message>
        <source>S&amp;hare with the team, in known-issues.json</source>
        <translation>&amp;Mit dem Team teilen, in known-issues.json</translation>
    </message>
    <message>
        <source>&amp;Expires after</source>
        <translation>&amp;Gültig bis</translation>
    </message>
    <message numerus="yes">
        <source>Every failure with these %Ln &amp;cause(s)</source>
        <translation>
            <numerusform>Jeden Fehlschlag mit dieser %Ln &amp;Ursache</numerusform>
            <numerusform>Jeden Fehlschlag mit diesen %Ln &amp;Ursachen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these %Ln &amp;test(s)</source>
        <translation>
            <numerusform>Nur diesen %Ln &amp;Test</numerusform>
            <numerusform>Nur diese %Ln &amp;Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>Every failure that matches the se&amp;arch</source>
        <translation>Jeden Fehlschlag, der zur &amp;Suche passt</translation>
    </message>
    <message>
        <source>To share marks, choose your checkout in the preferences.</source>
        <translation>Um Markierungen zu teilen, wählen Sie in den Einstellungen Ihre Arbeitskopie.</translation>
    </message>
    <message>
        <source>Expiry date</source>
        <translation>Ablaufdatum</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… und %Ln weiterer Eintrag</numerusform>
            <numerusform>… und %Ln weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::OutcomeFilterButton</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln fehlgeschlagen</numerusform>
            <numerusform>%Ln fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln neu</numerusform>
            <numerusform>%Ln neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>%Ln instabil</numerusform>
            <numerusform>%Ln instabil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln übersprungen</numerusform>
            <numerusform>%Ln übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln bestanden</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: click to show only these</source>
        <translation>%1: Klicken, um nur diese anzuzeigen</translation>
    </message>
</context>
<context>
    <name>assay::PreferenceActions</name>
    <message>
        <source>Choose Your Checkout</source>
        <translation>Arbeitskopie wählen</translation>
    </message>
</context>
<context>
    <name>assay::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose Your Checkout</source>
        <translation>Arbeitskopie wählen</translation>
    </message>
    <message>
        <source>&amp;Checkout:</source>
        <translation>Arbeits&amp;kopie:</translation>
    </message>
    <message>
        <source>&amp;Appearance:</source>
        <translation>Erscheinungs&amp;bild:</translation>
    </message>
    <message>
        <source>Your copy of the sources. Stack frames and coverage show their code from it.</source>
        <translation>Ihre Kopie der Quelltexte. Stack-Frames und Abdeckung zeigen den Code daraus.</translation>
    </message>
    <message>
        <source>&amp;Editor:</source>
        <translation>&amp;Editor:</translation>
    </message>
    <message>
        <source>The command that opens {file} at {line}. It runs without a shell.</source>
        <translation>Der Befehl, der {file} bei {line} öffnet. Er läuft ohne Shell.</translation>
    </message>
    <message>
        <source>&amp;Record the runs that I open</source>
        <translation>Geöffnete Läufe &amp;aufzeichnen</translation>
    </message>
    <message>
        <source>&amp;Include my private notes in reports and copied text</source>
        <translation>Meine privaten &amp;Notizen in Berichte und kopierten Text aufnehmen</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>History:</source>
        <translation>Verlauf:</translation>
    </message>
    <message>
        <source>&amp;Size limit:</source>
        <translation>&amp;Größenlimit:</translation>
    </message>
    <message>
        <source>The details of the oldest runs are removed first. Pinned runs are never removed.</source>
        <translation>Die Details der ältesten Läufe werden zuerst entfernt. Angeheftete Läufe werden nie entfernt.</translation>
    </message>
    <message>
        <source>Notes:</source>
        <translation>Notizen:</translation>
    </message>
</context>
<context>
    <name>assay::PreviewPanel</name>
    <message>
        <source>About the file</source>
        <translation>Zur Datei</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>Open in a window</source>
        <translation>In Fenster öffnen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Play Video</source>
        <translation>Video abspielen</translation>
    </message>
    <message>
        <source>Save Trace…</source>
        <translation>Trace speichern…</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Befehl kopiert.</translation>
    </message>
    <message>
        <source>%1, %2 × %3 pixels</source>
        <translation>%1, %2 × %3 Pixel</translation>
    </message>
    <message>
        <source>Assay looked here:</source>
        <translation>Assay hat hier gesucht:</translation>
    </message>
    <message>
        <source>This file could not be read as a video.</source>
        <translation>Diese Datei konnte nicht als Video gelesen werden.</translation>
    </message>
    <message>
        <source>No video player is configured on this system.</source>
        <translation>Auf diesem System ist kein Videoplayer eingerichtet.</translation>
    </message>
    <message>
        <source>Show its directory</source>
        <translation>Ordner anzeigen</translation>
    </message>
</context>
<context>
    <name>assay::ProblemModel</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
</context>
<context>
    <name>assay::ProblemPanel</name>
    <message>
        <source>Hide the problems</source>
        <translation>Probleme ausblenden</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::PropertiesTab</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>Testdatei</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Pull request</source>
        <translation>Pull Request</translation>
    </message>
    <message>
        <source>CI artifact</source>
        <translation>CI-Artefakt</translation>
    </message>
    <message>
        <source>Result file</source>
        <translation>Ergebnisdatei</translation>
    </message>
    <message>
        <source>Properties of the suite</source>
        <translation>Eigenschaften der Suite</translation>
    </message>
    <message>
        <source>Suite started</source>
        <translation>Suite gestartet</translation>
    </message>
    <message>
        <source>Run page</source>
        <translation>Seite des Laufs</translation>
    </message>
</context>
<context>
    <name>assay::RunDelegate</name>
    <message>
        <source>base</source>
        <translation>Ref.</translation>
    </message>
</context>
<context>
    <name>assay::RunListModel</name>
    <message>
        <source>%1 (the baseline)</source>
        <translation>%1 (die Referenz)</translation>
    </message>
</context>
<context>
    <name>assay::RunSelector</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegenüber</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>keiner Referenz</translation>
    </message>
</context>
<context>
    <name>assay::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search names, messages and logs   /</source>
        <translation>Namen, Meldungen, Logs durchsuchen   /</translation>
    </message>
    <message>
        <source>Words match names, then messages, traces and logs.
Narrow with is:new, suite:api, time:&gt;2s, &quot;a phrase&quot;, -word or /regex/.
Ctrl+Space lists the fields.</source>
        <translation>Wörter werden in Namen gesucht, dann in Meldungen, Stacktraces und Logs.
Grenzen Sie ein mit is:new, suite:api, time:&gt;2s, &quot;einer Wortfolge&quot;, -Wort oder /Regex/.
Strg+Leertaste listet die Felder auf.</translation>
    </message>
    <message>
        <source>List the search fields</source>
        <translation>Suchfelder auflisten</translation>
    </message>
</context>
<context>
    <name>assay::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>In a list</source>
        <translation>In einer Liste</translation>
    </message>
    <message>
        <source>Close or open a group</source>
        <translation>Gruppe ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Read the test</source>
        <translation>Test lesen</translation>
    </message>
    <message>
        <source>Clear the search and the filters</source>
        <translation>Suche und Filter zurücksetzen</translation>
    </message>
    <message>
        <source>Context menu</source>
        <translation>Kontextmenü</translation>
    </message>
    <message>
        <source>In a stack trace</source>
        <translation>In einem Stacktrace</translation>
    </message>
    <message>
        <source>Choose and follow a link</source>
        <translation>Link wählen und öffnen</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>Zurück zur Liste</translation>
    </message>
    <message>
        <source>In a log</source>
        <translation>In einem Log</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Next or previous match</source>
        <translation>Nächster, vorheriger Treffer</translation>
    </message>
    <message>
        <source>Match case, regular expression</source>
        <translation>Groß-/Kleinschreibung, Regex</translation>
    </message>
    <message>
        <source>Only matching lines</source>
        <translation>Nur passende Zeilen</translation>
    </message>
    <message>
        <source>First error, then the next</source>
        <translation>Erster Fehler, dann der nächste</translation>
    </message>
    <message>
        <source>Wrap lines</source>
        <translation>Zeilen umbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>In einem Diagramm</translation>
    </message>
    <message>
        <source>Choose a bar</source>
        <translation>Balken wählen</translation>
    </message>
    <message>
        <source>Show its tests</source>
        <translation>Seine Tests anzeigen</translation>
    </message>
    <message>
        <source>Zoom the timeline</source>
        <translation>Zeitleiste zoomen</translation>
    </message>
</context>
<context>
    <name>assay::Sidebar</name>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>Rename, split, merge or close runs</source>
        <translation>Läufe umbenennen, aufteilen, zusammenführen oder schließen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Use as &amp;Baseline</source>
        <translation>Als &amp;Referenz verwenden</translation>
    </message>
    <message>
        <source>&amp;Split into Several Runs</source>
        <translation>In mehrere Läufe &amp;aufteilen</translation>
    </message>
    <message>
        <source>&amp;Merge with the Run Before</source>
        <translation>Mit vorherigem Lauf &amp;zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Merge the Selected Runs</source>
        <translation>Ausgewählte Läufe &amp;zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Close Run</source>
        <translation>Lauf &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Close the Selected Runs</source>
        <translation>Ausgewählte Läufe &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Undo All Changes to Runs</source>
        <translation>Alle Änderungen an Läufen &amp;verwerfen</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>failed/all</source>
        <translation>fehlgeschl./alle</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>failed/all · time</source>
        <translation>fehlgeschl./alle · Zeit</translation>
    </message>
    <message>
        <source>&amp;Why Is This One Run?</source>
        <translation>&amp;Warum ist das ein Lauf?</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln file(s).</source>
        <translation>
            <numerusform>%1 hat %Ln Datei.</numerusform>
            <numerusform>%1 hat %Ln Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run Grouping</source>
        <translation>Gruppierung des Laufs</translation>
    </message>
</context>
<context>
    <name>assay::SlowestList</name>
    <message>
        <source>Slowest tests</source>
        <translation>Langsamste Tests</translation>
    </message>
    <message>
        <source>Slowest suites</source>
        <translation>Langsamste Suiten</translation>
    </message>
</context>
<context>
    <name>assay::SlowestModel</name>
    <message>
        <source>%1, took %2</source>
        <translation>%1, Dauer %2</translation>
    </message>
</context>
<context>
    <name>assay::SourceModel</name>
    <message>
        <source>Line %1 never ran</source>
        <translation>Zeile %1 wurde nie ausgeführt</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 ran, but took only %2 of %Ln branch(es)</source>
        <translation>
            <numerusform>Zeile %1 wurde ausgeführt, aber nur mit %2 von %Ln Zweig</numerusform>
            <numerusform>Zeile %1 wurde ausgeführt, aber nur mit %2 von %Ln Zweigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 ran</source>
        <translation>Zeile %1 wurde ausgeführt</translation>
    </message>
</context>
<context>
    <name>assay::SourcePanel</name>
    <message>
        <source>Choose Checkout…</source>
        <translation>Arbeitskopie wählen…</translation>
    </message>
    <message>
        <source>Previous Gap</source>
        <translation>Vorherige Lücke</translation>
    </message>
    <message>
        <source>Next Gap</source>
        <translation>Nächste Lücke</translation>
    </message>
    <message>
        <source>Go to the previous lines that are not wholly covered (P)</source>
        <translation>Zu den vorherigen nicht ganz abgedeckten Zeilen (P)</translation>
    </message>
    <message>
        <source>Go to the next lines that are not wholly covered (N)</source>
        <translation>Zu den nächsten nicht ganz abgedeckten Zeilen (N)</translation>
    </message>
    <message>
        <source>Choose your checkout to see the source.</source>
        <translation>Wählen Sie Ihre Arbeitskopie, um den Quelltext zu sehen.</translation>
    </message>
    <message>
        <source>Looking through your checkout…</source>
        <translation>Arbeitskopie wird durchsucht…</translation>
    </message>
    <message>
        <source>Your checkout has no one readable file that matches this path.</source>
        <translation>In Ihrer Arbeitskopie passt keine lesbare Datei eindeutig zu diesem Pfad.</translation>
    </message>
    <message>
        <source>This file is shorter than the one that was measured, so the marks may be on the wrong lines.</source>
        <translation>Diese Datei ist kürzer als die gemessene, daher können die Markierungen an falschen Zeilen stehen.</translation>
    </message>
    <message>
        <source>Every line ran.</source>
        <translation>Jede Zeile wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Missed lines: %1</source>
        <translation>Offene Zeilen: %1</translation>
    </message>
</context>
<context>
    <name>assay::SourceTable</name>
    <message>
        <source>Source with coverage</source>
        <translation>Quelltext mit Abdeckung</translation>
    </message>
    <message>
        <source>N and P go to the next and previous gap; Enter opens the line in your editor.</source>
        <translation>N und P springen zur nächsten und vorherigen Lücke; die Eingabetaste öffnet die Zeile im Editor.</translation>
    </message>
</context>
<context>
    <name>assay::SpansTab</name>
    <message>
        <source>Spans</source>
        <translation>Spans</translation>
    </message>
    <message>
        <source>About the selected span</source>
        <translation>Zum ausgewählten Span</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Span</translation>
    </message>
    <message>
        <source>Starts after</source>
        <translation>Beginnt nach</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
</context>
<context>
    <name>assay::StatusLine</name>
    <message>
        <source>Loading</source>
        <translation>Wird geladen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln Ergebnis</numerusform>
            <numerusform>%Ln Ergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>watching for changes</source>
        <translation>Änderungen werden überwacht</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier run(s)</source>
        <translation>
            <numerusform>%Ln früherer Lauf</numerusform>
            <numerusform>%Ln frühere Läufe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::StepsTab</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>About the selected step</source>
        <translation>Zum ausgewählten Schritt</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>assay::TestActions</name>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Test</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
    <message>
        <source>Copied the name.</source>
        <translation>Name kopiert.</translation>
    </message>
    <message>
        <source>Copy Failure as &amp;Markdown</source>
        <translation>Fehlschlag als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Copied the failure as Markdown.</source>
        <translation>Fehlschlag als Markdown kopiert.</translation>
    </message>
    <message>
        <source>Copy &amp;Re-run Command</source>
        <translation>&amp;Wiederholungsbefehl kopieren</translation>
    </message>
    <message>
        <source>Copied a command for %1.</source>
        <translation>Befehl für %1 kopiert.</translation>
    </message>
    <message>
        <source>Copy Re-run Command &amp;For</source>
        <translation>Wiederholungsbefehl kopieren &amp;für</translation>
    </message>
    <message>
        <source>Show Same &amp;Cause</source>
        <translation>Gleiche &amp;Ursache anzeigen</translation>
    </message>
    <message>
        <source>Mark as &amp;Known…</source>
        <translation>Als &amp;bekannt markieren…</translation>
    </message>
    <message>
        <source>The runner is unknown. Choose one under Copy Re-run Command For.</source>
        <translation>Der Runner ist unbekannt. Wählen Sie einen unter „Wiederholungsbefehl kopieren für“.</translation>
    </message>
    <message>
        <source>There is nothing to copy for these tests.</source>
        <translation>Für diese Tests gibt es nichts zu kopieren.</translation>
    </message>
</context>
<context>
    <name>assay::TestListModel</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Expanded group</source>
        <translation>Ausgeklappte Gruppe</translation>
    </message>
    <message>
        <source>Collapsed group</source>
        <translation>Eingeklappte Gruppe</translation>
    </message>
</context>
<context>
    <name>assay::TestLogPane</name>
    <message>
        <source>Result on the left</source>
        <translation>Ergebnis links</translation>
    </message>
    <message>
        <source>Result on the right</source>
        <translation>Ergebnis rechts</translation>
    </message>
    <message>
        <source>This test has no log of its own. This is its suite&apos;s.</source>
        <translation>Dieser Test hat kein eigenes Log. Dies ist das seiner Suite.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Suite output</source>
        <translation>Suite-Ausgabe</translation>
    </message>
    <message>
        <source>Suite errors</source>
        <translation>Suite-Fehler</translation>
    </message>
    <message>
        <source>Attempt %1 has no log of its own. This is the test&apos;s.</source>
        <translation>Versuch %1 hat kein eigenes Log. Dies ist das des Tests.</translation>
    </message>
    <message>
        <source>This is the log of attempt %1.</source>
        <translation>Dies ist das Log von Versuch %1.</translation>
    </message>
</context>
<context>
    <name>assay::TestTreeModel</name>
    <message numerus="yes">
        <source>%Ln more, in the list</source>
        <translation>
            <numerusform>%Ln weiterer, in der Liste</numerusform>
            <numerusform>%Ln weitere, in der Liste</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TestTreeView</name>
    <message>
        <source>Test tree</source>
        <translation>Testbaum</translation>
    </message>
</context>
<context>
    <name>assay::TestsPane</name>
    <message>
        <source>&amp;Group By</source>
        <translation>&amp;Gruppieren nach</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>&amp;Sortieren nach</translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>Group, sort and choose columns</source>
        <translation>Gruppieren, sortieren und Spalten wählen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Keine Gruppierung</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>assay::TextPanel</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
</context>
<context>
    <name>assay::TimelineChart</name>
    <message>
        <source>Timeline of tests</source>
        <translation>Zeitleiste der Tests</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>The arrow keys go from test to test, plus and minus zoom, and Enter shows the test.</source>
        <translation>Die Pfeiltasten wechseln den Test, Plus und Minus zoomen, und die Eingabetaste zeigt den Test.</translation>
    </message>
    <message>
        <source>Running at %1</source>
        <translation>Aktiv bei %1</translation>
    </message>
    <message>
        <source>Started at %1 and took %2</source>
        <translation>Start bei %1, Dauer %2</translation>
    </message>
    <message>
        <source>Unnamed agent</source>
        <translation>Unbenannter Agent</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>%Ln Test</numerusform>
            <numerusform>%Ln Tests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TimingComparisonModel</name>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
</context>
<context>
    <name>assay::TimingComparisonPage</name>
    <message>
        <source>Compare by</source>
        <translation>Vergleichen nach</translation>
    </message>
    <message>
        <source>By package</source>
        <translation>Nach Paket</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>By test</source>
        <translation>Nach Test</translation>
    </message>
    <message>
        <source>Durations against the baseline</source>
        <translation>Dauer im Vergleich zur Referenz</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>Nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Open an earlier run in which the same tests passed to see what became slower or faster.</source>
        <translation>Öffnen Sie einen früheren Lauf, in dem dieselben Tests bestanden, um zu sehen, was langsamer oder schneller wurde.</translation>
    </message>
    <message>
        <source>Tests that passed in both runs took %1, and %2 in %3.</source>
        <translation>Die in beiden Läufen bestandenen Tests dauerten %1, in %3 dagegen %2.</translation>
    </message>
</context>
<context>
    <name>assay::TimingPane</name>
    <message>
        <source>Timing</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Timing views</source>
        <translation>Zeitansichten</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>No durations</source>
        <translation>Keine Dauern</translation>
    </message>
    <message>
        <source>Open results that say how long their tests took to see where the time goes.</source>
        <translation>Öffnen Sie Ergebnisse mit Testdauern, um zu sehen, wo die Zeit bleibt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) took %1 in all</source>
        <translation>
            <numerusform>%Ln Test dauerte insgesamt %1</numerusform>
            <numerusform>%Ln Tests dauerten insgesamt %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Median %1, 95th percentile %2. Bars count tests by duration, failures in red.</source>
        <translation>Median %1, 95. Perzentil %2. Die Balken zählen Tests nach Dauer, Fehlschläge in Rot.</translation>
    </message>
    <message>
        <source>Only suites have durations</source>
        <translation>Nur Suiten haben eine Dauer</translation>
    </message>
    <message>
        <source>These files do not say how long each test took.</source>
        <translation>Diese Dateien nennen die Dauer der einzelnen Tests nicht.</translation>
    </message>
    <message>
        <source>No start times</source>
        <translation>Keine Startzeiten</translation>
    </message>
    <message>
        <source>The timeline needs results that say when each test or suite started, as TRX, NUnit 3, TUnit and Allure files do.</source>
        <translation>Die Zeitleiste braucht Ergebnisse mit der Startzeit jedes Tests oder jeder Suite, wie in TRX-, NUnit-3-, TUnit- und Allure-Dateien.</translation>
    </message>
    <message>
        <source>Ctrl+wheel to zoom, drag to pan.</source>
        <translation>Strg+Mausrad zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Tests without a start time show as their suite.</source>
        <translation>Tests ohne Startzeit erscheinen als ihre Suite.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) could not be placed.</source>
        <translation>
            <numerusform>%Ln Test konnte nicht eingeordnet werden.</numerusform>
            <numerusform>%Ln Tests konnten nicht eingeordnet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against baseline</source>
        <translation>Gegen Referenz</translation>
    </message>
    <message>
        <source>Show the entire run</source>
        <translation>Ganzen Lauf anzeigen</translation>
    </message>
</context>
<context>
    <name>assay::TokenDialog</name>
    <message>
        <source>Enter a Token</source>
        <translation>Token eingeben</translation>
    </message>
    <message>
        <source>%1 rejected the token that you entered.</source>
        <translation>%1 hat das eingegebene Token abgelehnt.</translation>
    </message>
    <message>
        <source>%1 needs a token to read this run.</source>
        <translation>%1 benötigt ein Token, um diesen Lauf zu lesen.</translation>
    </message>
    <message>
        <source>Required permissions: %1</source>
        <translation>Erforderliche Berechtigungen: %1</translation>
    </message>
    <message>
        <source>&amp;User name:</source>
        <translation>&amp;Benutzername:</translation>
    </message>
    <message>
        <source>&amp;Token:</source>
        <translation>&amp;Token:</translation>
    </message>
    <message>
        <source>Assay keeps the token in the system&apos;s keychain, and sends it to this service only.</source>
        <translation>Assay speichert das Token im Schlüsselbund des Systems und sendet es nur an diesen Dienst.</translation>
    </message>
</context>
<context>
    <name>assay::TraceWriter</name>
    <message numerus="yes">
        <source>%Ln library frame(s)</source>
        <translation>
            <numerusform>%Ln Bibliotheks-Frame</numerusform>
            <numerusform>%Ln Bibliotheks-Frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>%Ln weitere Zeile</numerusform>
            <numerusform>%Ln weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s) in the full trace</source>
        <translation>
            <numerusform>… %Ln weitere Zeile im ganzen Stacktrace</numerusform>
            <numerusform>… %Ln weitere Zeilen im ganzen Stacktrace</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TrendChart</name>
    <message>
        <source>Trend of outcomes and duration by run</source>
        <translation>Ergebnisse und Dauer je Lauf</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln run(s) had failures.</source>
        <translation>
            <numerusform>Fehlschläge in %1 von %Ln Lauf.</numerusform>
            <numerusform>Fehlschläge in %1 von %Ln Läufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (current run)</source>
        <translation>%1 (aktueller Lauf)</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (Referenz)</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>Dauer: %1</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschl.</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Referenz</translation>
    </message>
</context>
<context>
    <name>assay::VerdictBar</name>
    <message>
        <source>%1 failed of %2</source>
        <translation>%1 von %2 fehlgeschlagen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) passed</source>
        <translation>
            <numerusform>%Ln Test bestanden</numerusform>
            <numerusform>%Ln Tests bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>Every test was skipped</source>
        <translation>Alle Tests übersprungen</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>Keine Tests</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>bisher</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s), %1 new</source>
        <translation>
            <numerusform>%Ln Ursache, %1 neu</numerusform>
            <numerusform>%Ln Ursachen, %1 neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>%Ln Ursache</numerusform>
            <numerusform>%Ln Ursachen</numerusform>
        </translation>
    </message>
    <message>
        <source>Search for %1</source>
        <translation>Nach %1 suchen</translation>
    </message>
    <message>
        <source>An excerpt from the history</source>
        <translation>Ein Auszug aus dem Verlauf</translation>
    </message>
    <message>
        <source>From the history</source>
        <translation>Aus dem Verlauf</translation>
    </message>
</context>
<context>
    <name>assay::WelcomePage</name>
    <message>
        <source>Open Folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Beispiel ansehen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Drop test results here</source>
        <translation>Testergebnisse hier ablegen</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>All Stored Runs…</source>
        <translation>Alle gespeicherten Läufe…</translation>
    </message>
    <message>
        <source>A directory, a zip or single files, as downloaded from CI. Assay reads JUnit, TRX, NUnit, xUnit.net, TUnit, CTest, Allure and more.</source>
        <translation>Ein Ordner, ein ZIP oder einzelne Dateien, so wie die CI sie liefert. Assay liest JUnit, TRX, NUnit, xUnit.net, TUnit, CTest, Allure und mehr.</translation>
    </message>
</context>
</TS>
