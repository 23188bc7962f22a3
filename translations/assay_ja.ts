<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Axis</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>BugReport</name>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>スタックトレース</translation>
    </message>
    <message>
        <source>Standard output</source>
        <translation>標準出力</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>標準エラー出力</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message numerus="yes">
        <source>%1, as for %Ln other test(s)</source>
        <translation>
            <numerusform>%1 (他 %Ln 件のテストと同じ)</numerusform>
        </translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始日時</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>%1 (the end only)</source>
        <translation>%1 (末尾のみ)</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>疑わしいコミット</translation>
    </message>
    <message>
        <source>Re-run</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Known issue</source>
        <translation>既知の問題</translation>
    </message>
    <message>
        <source>First failing run</source>
        <translation>最初に失敗した実行</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>試行</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1: %2、%3</translation>
    </message>
    <message>
        <source>%1: %2, %3 and others</source>
        <translation>%1: %2、%3 など</translation>
    </message>
    <message>
        <source>%1: %2, %3 and %4 more</source>
        <translation>%1: %2、%3、他 %4 件</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>実際の値</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>New failures</source>
        <translation>新規の失敗</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new failure(s)</source>
        <translation>
            <numerusform>新規の失敗 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>They fail now, and did not in the baseline</source>
        <translation>ベースラインでは失敗せず、今回失敗</translation>
    </message>
    <message>
        <source>Still failing, for another cause</source>
        <translation>別の原因で失敗が継続</translation>
    </message>
    <message>
        <source>They failed differently in the baseline</source>
        <translation>ベースラインとは失敗の内容が異なる</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>修正済み</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fixed</source>
        <translation>
            <numerusform>修正済み %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>They failed in the baseline, and pass now</source>
        <translation>ベースラインでは失敗し、今回成功</translation>
    </message>
    <message>
        <source>Still failing</source>
        <translation>失敗が継続</translation>
    </message>
    <message numerus="yes">
        <source>%Ln still failing</source>
        <translation>
            <numerusform>失敗が継続 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>They fail as they did in the baseline</source>
        <translation>ベースラインと同じ内容で失敗</translation>
    </message>
    <message>
        <source>Much slower</source>
        <translation>大幅に低速化</translation>
    </message>
    <message numerus="yes">
        <source>%Ln much slower</source>
        <translation>
            <numerusform>大幅に低速化 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>They take far longer than in the baseline</source>
        <translation>ベースラインより大幅に時間がかかる</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>追加 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>The baseline does not have them</source>
        <translation>ベースラインには存在しない</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln removed</source>
        <translation>
            <numerusform>削除 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the baseline has them</source>
        <translation>ベースラインにのみ存在する</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>不安定</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>不安定 %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>They changed outcome, as they have before</source>
        <translation>以前と同様に結果が変化</translation>
    </message>
</context>
<context>
    <name>Column</name>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始日時</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>失敗率</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>損失時間</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
</context>
<context>
    <name>CommandLineParser</name>
    <message>
        <source>There is no option %1.</source>
        <translation>オプション %1 はありません。</translation>
    </message>
    <message>
        <source>There is no option --%1. Did you mean --%2?</source>
        <translation>オプション --%1 はありません。--%2 の誤りではありませんか?</translation>
    </message>
    <message>
        <source>The command comes before its options, as in &quot;assay %1 ...&quot;.</source>
        <translation>コマンドは &quot;assay %1 ...&quot; のようにオプションの前に指定します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a path. Did you mean &quot;%2&quot;?</source>
        <translation>「%1」はコマンドでもパスでもありません。「%2」の誤りではありませんか?</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;. It is one of: %3.</source>
        <translation>--%1 に「%2」は指定できません。指定できる値: %3</translation>
    </message>
    <message>
        <source>--output needs a file&apos;s name.</source>
        <translation>--output にはファイル名が必要です。</translation>
    </message>
    <message>
        <source>--filter is wrong: %1</source>
        <translation>--filter が正しくありません: %1</translation>
    </message>
    <message>
        <source>One of the paths is empty.</source>
        <translation>空のパスが含まれています。</translation>
    </message>
    <message>
        <source>Name two paths: the base and the new results.</source>
        <translation>比較元と新しい結果の 2 つのパスを指定してください。</translation>
    </message>
    <message>
        <source>The ending of %1 names no format. Add --format with one of: %2.</source>
        <translation>%1 の拡張子からは形式を判別できません。--format で次のいずれかを指定してください: %2</translation>
    </message>
    <message>
        <source>--%1 needs a file&apos;s name.</source>
        <translation>--%1 にはファイル名が必要です。</translation>
    </message>
    <message>
        <source>Name two logs: the passing and the failing one.</source>
        <translation>成功時と失敗時の 2 つのログを指定してください。</translation>
    </message>
    <message>
        <source>Name one URL, and a directory with -o.</source>
        <translation>URL を 1 つと、-o でディレクトリを指定してください。</translation>
    </message>
    <message>
        <source>Name an action: add, list or remove.</source>
        <translation>add、list、remove のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--size-limit takes a positive number of megabytes, and applies to &quot;history add&quot;.</source>
        <translation>--size-limit はメガバイト単位の正の数を取り、&quot;history add&quot; でのみ使えます。</translation>
    </message>
    <message>
        <source>&quot;history list&quot; takes no path. Name the history with --history.</source>
        <translation>&quot;history list&quot; にパスは指定できません。履歴は --history で指定してください。</translation>
    </message>
    <message>
        <source>Name the runs by the ids that &quot;history list&quot; shows.</source>
        <translation>&quot;history list&quot; に表示される ID で実行を指定してください。</translation>
    </message>
    <message>
        <source>There is no directory %1.</source>
        <translation>フォルダー %1 はありません。</translation>
    </message>
    <message>
        <source>Name the directory with -d, and nothing else.</source>
        <translation>フォルダーだけを -d で指定してください。</translation>
    </message>
    <message>
        <source>Name a result file, a directory or an archive.</source>
        <translation>結果ファイル、フォルダー、またはアーカイブを指定してください。</translation>
    </message>
    <message>
        <source>--base-runs takes a number from 1 to %1.</source>
        <translation>--base-runs には 1 から %1 までの数を指定してください。</translation>
    </message>
    <message>
        <source>--base-runs needs one URL as the only path, and --runs auto.</source>
        <translation>--base-runs には、唯一のパスとしての URL と --runs auto が必要です。</translation>
    </message>
    <message>
        <source>The history stores complete runs, so it takes no --filter.</source>
        <translation>履歴は実行全体を保存するため、--filter は指定できません。</translation>
    </message>
    <message>
        <source>Name the directory of results with -d.</source>
        <translation>結果のフォルダーを -d で指定してください。</translation>
    </message>
</context>
<context>
    <name>CommandRunner</name>
    <message>
        <source>&quot;%1 --help&quot; shows how to call it.</source>
        <translation>使い方は &quot;%1 --help&quot; で確認できます。</translation>
    </message>
    <message>
        <source>Reading results…</source>
        <translation>結果を読み込み中…</translation>
    </message>
    <message>
        <source>No test results were found in %1.</source>
        <translation>%1 にテスト結果が見つかりませんでした。</translation>
    </message>
    <message>
        <source>No test results were found in these paths.</source>
        <translation>指定されたパスにテスト結果が見つかりませんでした。</translation>
    </message>
    <message>
        <source>No test matches the filter.</source>
        <translation>フィルターに一致するテストはありません。</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>レポート: %1</translation>
    </message>
    <message>
        <source>There is no file of known issues at %1.</source>
        <translation>%1 に既知の問題のファイルがありません。</translation>
    </message>
</context>
<context>
    <name>CommandSyntax</name>
    <message>
        <source>Exit with 1 if a test failed or a file has a problem.</source>
        <translation>テストの失敗やファイルの問題があれば 1 で終了します。</translation>
    </message>
    <message>
        <source>Keep credentials in the output.</source>
        <translation>認証情報を出力に残します。</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>標準出力の代わりに FILE に書き込みます。</translation>
    </message>
    <message>
        <source>Follow the files as they change.</source>
        <translation>ファイルの変更を監視します。</translation>
    </message>
    <message>
        <source>List every cause, test and suite.</source>
        <translation>すべての原因、テスト、スイートを表示します。</translation>
    </message>
    <message>
        <source>By default FILE&apos;s ending decides, or else it is json.</source>
        <translation>既定では FILE の拡張子で決まり、決まらなければ json です。</translation>
    </message>
    <message>
        <source>Write the report to FILE instead of DIR/merged-report.html.</source>
        <translation>DIR/merged-report.html の代わりに FILE にレポートを書き込みます。</translation>
    </message>
    <message>
        <source>Put a summary into the file that GITHUB_STEP_SUMMARY names, or else print it.</source>
        <translation>GITHUB_STEP_SUMMARY が指すファイルに概要を書き込みます。未設定なら表示します。</translation>
    </message>
    <message>
        <source>Whether the summary&apos;s causes fold, as they do by default.</source>
        <translation>概要の原因を折りたたむかどうか。既定では折りたたみます。</translation>
    </message>
    <message>
        <source>By default FILE&apos;s ending decides, or else it is text.</source>
        <translation>既定では FILE の拡張子で決まり、決まらなければ text です。</translation>
    </message>
    <message>
        <source>List every changed test in the text.</source>
        <translation>変化のあったテストをすべてテキストに表示します。</translation>
    </message>
    <message>
        <source>Exit with 1 if a test newly failed or a file has a problem.</source>
        <translation>新規の失敗やファイルの問題があれば 1 で終了します。</translation>
    </message>
    <message>
        <source>What makes a run: a CI execution (the default), a PATH, a file, or all.</source>
        <translation>実行の単位: CI の実行 (既定)、PATH、ファイル、または全体。</translation>
    </message>
    <message>
        <source>Read only the files that match. May be repeated.</source>
        <translation>一致するファイルのみ読み込みます。複数指定できます。</translation>
    </message>
    <message>
        <source>Pass over the files that match. May be repeated.</source>
        <translation>一致するファイルを除外します。複数指定できます。</translation>
    </message>
    <message>
        <source>Give the run a title.</source>
        <translation>実行にタイトルを付けます。</translation>
    </message>
    <message>
        <source>Label the run with a platform.</source>
        <translation>実行にプラットフォームのラベルを付けます。</translation>
    </message>
    <message>
        <source>Label the run with a configuration.</source>
        <translation>実行に構成のラベルを付けます。</translation>
    </message>
    <message>
        <source>Keep only the tests that match, as in &quot;is:failed suite:api&quot;.</source>
        <translation>&quot;is:failed suite:api&quot; などの条件に一致するテストに絞り込みます。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>Commands, which need no display:</source>
        <translation>コマンド (ディスプレイ不要):</translation>
    </message>
    <message>
        <source>&quot;assay COMMAND --help&quot; shows the options of a command.</source>
        <translation>各コマンドのオプションは &quot;assay COMMAND --help&quot; で確認できます。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>Exit status:</source>
        <translation>終了ステータス:</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>正常終了。</translation>
    </message>
    <message>
        <source>A wrong call, no results found, or the output could not be written.</source>
        <translation>呼び出しの誤り、結果なし、または出力の書き込み失敗。</translation>
    </message>
    <message>
        <source>Open test results in a window, to see what broke and why.</source>
        <translation>テスト結果をウィンドウで開き、何がなぜ失敗したかを表示します。</translation>
    </message>
    <message>
        <source>Print totals, causes, flaky tests, changes and suites.</source>
        <translation>合計、原因、不安定なテスト、変化、スイートを表示します。</translation>
    </message>
    <message>
        <source>Write results as HTML, JSON, Markdown, JUnit XML or CSV.</source>
        <translation>結果を HTML、JSON、Markdown、JUnit XML、CSV で出力します。</translation>
    </message>
    <message>
        <source>Show what newly fails, and what else changed, between two runs.</source>
        <translation>2 つの実行を比較し、新規の失敗とその他の変化を表示します。</translation>
    </message>
    <message>
        <source>The format of the list. By default it is text.</source>
        <translation>一覧の形式。既定は text です。</translation>
    </message>
    <message>
        <source>Set the size limit of the history.</source>
        <translation>履歴のサイズ上限を設定します。</translation>
    </message>
    <message>
        <source>The directory to download into. Required.</source>
        <translation>ダウンロード先のディレクトリ。必須です。</translation>
    </message>
    <message>
        <source>By default it is text.</source>
        <translation>既定は text です。</translation>
    </message>
    <message>
        <source>The Git working tree of the tested code.</source>
        <translation>テスト対象コードの Git 作業ツリー。</translation>
    </message>
    <message>
        <source>Read the known issues from FILE instead of the checkout.</source>
        <translation>既知の問題を作業コピーではなく FILE から読み込みます。</translation>
    </message>
    <message>
        <source>Exit with 1 for a new failure that is not a known issue, or if a file has a problem.</source>
        <translation>既知の問題でない新規の失敗やファイルの問題があれば 1 で終了します。</translation>
    </message>
    <message>
        <source>The history of earlier runs to use.</source>
        <translation>使用する過去の実行の履歴。</translation>
    </message>
    <message>
        <source>The branch, if the files state none.</source>
        <translation>ファイルに記載がない場合のブランチ。</translation>
    </message>
    <message>
        <source>The commit, if the files state none.</source>
        <translation>ファイルに記載がない場合のコミット。</translation>
    </message>
    <message>
        <source>The branch of a pull request&apos;s baseline; by default main or master.</source>
        <translation>プルリクエストのベースラインのブランチ。既定は main または master です。</translation>
    </message>
    <message>
        <source>A failure or a problem, with --fail-on-failures or --fail-on-new-failures.</source>
        <translation>--fail-on-failures または --fail-on-new-failures の指定時に、失敗または問題があった。</translation>
    </message>
    <message>
        <source>Store runs for later comparison, list them or remove them.</source>
        <translation>後の比較のために実行を保存、一覧表示、削除します。</translation>
    </message>
    <message>
        <source>Save the results of a CI run, to open them offline.</source>
        <translation>CI の実行の結果を保存し、オフラインで開けるようにします。</translation>
    </message>
    <message>
        <source>Show the lines of a failing log that explain the failure.</source>
        <translation>失敗したログから、失敗を説明する行を表示します。</translation>
    </message>
    <message>
        <source>The directory to search for results. Required.</source>
        <translation>結果を探すフォルダー。必須です。</translation>
    </message>
    <message>
        <source>Also download the artifacts that do not look like results.</source>
        <translation>結果ではないと見られるアーティファクトもダウンロードします。</translation>
    </message>
    <message>
        <source>For a URL, download the base branch&apos;s last COUNT runs.</source>
        <translation>URL の場合、ベースブランチの最近の COUNT 件の実行をダウンロードします。</translation>
    </message>
    <message>
        <source>A path is a result file, a directory, an archive, a glob, a CI run&apos;s URL, or - for standard input.</source>
        <translation>パスには、結果ファイル、フォルダー、アーカイブ、glob、CI 実行の URL、または標準入力を表す - を指定できます。</translation>
    </message>
    <message>
        <source>For a URL, add the skipped artifact NAME. May be repeated.</source>
        <translation>URL の場合、スキップされたアーティファクト NAME を追加します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Make one report of a directory, as &quot;tunit-report merge&quot; does.</source>
        <translation>&quot;tunit-report merge&quot; と同様に、フォルダーを 1 つのレポートにします。</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Error lines, with no passing log to compare</source>
        <translation>エラー行 (比較できる成功時のログなし)</translation>
    </message>
    <message>
        <source>No line is new since %1</source>
        <translation>%1 以降の新しい行はありません</translation>
    </message>
    <message>
        <source>Lines that differ from %1: %2</source>
        <translation>%1 と異なる行: %2</translation>
    </message>
    <message>
        <source>Lines that differ from %1: %2, narrowed to the errors</source>
        <translation>%1 と異なる行: %2 (エラーに絞り込み)</translation>
    </message>
    <message>
        <source>%1 instead of %2 (%3×) for the %4 tests that passed in both runs</source>
        <translation>両方の実行で成功した %4 件のテストが %2 から %1 に (%3×)</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>試行 %1</translation>
    </message>
</context>
<context>
    <name>Coverage</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>DetailsBlockWriter</name>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
</context>
<context>
    <name>Diagnostic</name>
    <message>
        <source>The header declares more tests (%1) than the file contains (%2).</source>
        <translation>ヘッダーのテスト数 (%1) がファイル内の件数 (%2) を上回っています。</translation>
    </message>
    <message>
        <source>The header declares more failures (%1) than the file contains (%2).</source>
        <translation>ヘッダーの失敗数 (%1) がファイル内の件数 (%2) を上回っています。</translation>
    </message>
    <message>
        <source>The file is truncated. Only its complete records were read.</source>
        <translation>ファイルが途中で切れています。完全なレコードのみ読み込みました。</translation>
    </message>
    <message>
        <source>The nesting depth exceeds the limit of %1 levels.</source>
        <translation>入れ子の深さが上限の %1 階層を超えています。</translation>
    </message>
    <message>
        <source>The compressed output of %1 is damaged, or exceeds the limit of 256 MiB per file.</source>
        <translation>%1 の圧縮された出力は破損しているか、ファイルあたりの上限 256 MiB を超えています。</translation>
    </message>
    <message>
        <source>The run stopped at --maximum-failed-tests, so some tests may not have run.</source>
        <translation>--maximum-failed-tests で実行が停止したため、未実行のテストがある可能性があります。</translation>
    </message>
    <message>
        <source>The JSON exceeds the limit of %1 values, or one for every %2 bytes, and was not read.</source>
        <translation>JSON の値の数が上限 (%1 個、または %2 バイトあたり 1 個) を超えたため、読み込みませんでした。</translation>
    </message>
    <message>
        <source>The JSON is not valid here. What follows was not read.</source>
        <translation>この位置の JSON が不正です。以降は読み込まれませんでした。</translation>
    </message>
    <message>
        <source>The JSON could not be read (%1).</source>
        <translation>JSON を読み込めませんでした (%1)。</translation>
    </message>
    <message>
        <source>This coverage record cannot be read: %1</source>
        <translation>このカバレッジレコードは読み込めません: %1</translation>
    </message>
    <message>
        <source>This is a MATLAB data file, which only MATLAB can read. Have the run write JUnit XML instead: give the test task TestResults=&quot;results.xml&quot;, or add XMLPlugin.producingJUnitFormat to the runner.</source>
        <translation>これは MATLAB でのみ読み込めるデータファイルです。代わりに JUnit XML を出力してください。テストタスクに TestResults=&quot;results.xml&quot; を指定するか、ランナーに XMLPlugin.producingJUnitFormat を追加します。</translation>
    </message>
    <message>
        <source>This is an HTML or PDF report, which is made for reading and contains no result data. Have the run write JUnit XML as well: in MATLAB, give the test task TestResults=&quot;results.xml&quot;, or add XMLPlugin.producingJUnitFormat to the runner.</source>
        <translation>これは閲覧用の HTML または PDF レポートで、結果データを含みません。JUnit XML も出力してください。MATLAB では、テストタスクに TestResults=&quot;results.xml&quot; を指定するか、ランナーに XMLPlugin.producingJUnitFormat を追加します。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>This is XML with the root element &lt;%1&gt;, but in no result or coverage format that Assay reads.</source>
        <translation>ルート要素が &lt;%1&gt; の XML ですが、Assay が対応する結果やカバレッジの形式ではありません。</translation>
    </message>
    <message>
        <source>This is XML that ends before its first element.</source>
        <translation>この XML は最初の要素の前で終わっています。</translation>
    </message>
    <message>
        <source>This is JSON, but in no result format that Assay reads.</source>
        <translation>JSON ですが、Assay が対応する結果の形式ではありません。</translation>
    </message>
    <message>
        <source>This is a binary file, not a result file.</source>
        <translation>これは結果ファイルではなく、バイナリファイルです。</translation>
    </message>
    <message>
        <source>This is text, but in no result format that Assay reads.</source>
        <translation>テキストですが、Assay が対応する結果の形式ではありません。</translation>
    </message>
    <message>
        <source>The file exceeds the limit of %1 tests or suites and was not read.</source>
        <translation>テストまたはスイートの数が上限の %1 件を超えたため、ファイルを読み込みませんでした。</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file.</source>
        <translation>メモリが不足しているため、このファイルを読み込めません。</translation>
    </message>
    <message>
        <source>The run was aborted: %1</source>
        <translation>実行が中止されました: %1</translation>
    </message>
    <message>
        <source>The plan (%1) differs from the number of tests that ran (%2).</source>
        <translation>プランのテスト数 (%1) が実行されたテスト数 (%2) と異なります。</translation>
    </message>
    <message>
        <source>The test point id %1 is outside the plan 1..%2.</source>
        <translation>テストポイント ID %1 はプラン 1..%2 の範囲外です。</translation>
    </message>
    <message>
        <source>The plan is neither before the first test point nor after the last.</source>
        <translation>プランが最初のテストポイントの前にも最後のテストポイントの後にもありません。</translation>
    </message>
    <message>
        <source>This TUnit report has a newer schema version than Assay knows, so it may be misread.</source>
        <translation>この TUnit レポートは Assay が対応するものより新しいスキーマバージョンのため、正しく読み込めない可能性があります。</translation>
    </message>
    <message>
        <source>The XML is damaged here, so a record may be missing or wrong.</source>
        <translation>この位置の XML が破損しているため、レコードが欠けているか誤っている可能性があります。</translation>
    </message>
    <message>
        <source>One record exceeds the limit of %1 elements.</source>
        <translation>1 件のレコードが上限の %1 要素を超えています。</translation>
    </message>
    <message>
        <source>The file&apos;s DOCTYPE exceeds the limit for entity expansion: 100 declarations, which may add 8 MiB or double the file.</source>
        <translation>ファイルの DOCTYPE が実体展開の上限 (宣言 100 個、展開は 8 MiB またはファイルの 2 倍まで) を超えています。</translation>
    </message>
    <message>
        <source>The XML is not well-formed (%1). The rest of the file was not read.</source>
        <translation>XML が整形式ではありません (%1)。ファイルの残りは読み込まれませんでした。</translation>
    </message>
    <message>
        <source>The file also contains a document of another format, which was not read.</source>
        <translation>ファイルには別の形式の文書も含まれていますが、読み込みませんでした。</translation>
    </message>
    <message>
        <source>The target of this link, %1, is missing, excluded or not a result file.</source>
        <translation>このリンクの参照先 %1 は存在しないか、除外されているか、結果ファイルではありません。</translation>
    </message>
    <message>
        <source>This archive was read only in part: its hard links exceed the limit of %1 records.</source>
        <translation>ハードリンクが上限の %1 レコードを超えたため、このアーカイブは一部のみ読み込みました。</translation>
    </message>
    <message>
        <source>This file was not read: it exceeds the size limit of %1.</source>
        <translation>サイズの上限 %1 を超えたため、このファイルは読み込みませんでした。</translation>
    </message>
    <message>
        <source>This archive was read only in part: it exceeds the limit of %1 entries.</source>
        <translation>上限の %1 エントリを超えたため、このアーカイブは一部のみ読み込みました。</translation>
    </message>
    <message>
        <source>This archive was read only in part: a name in it exceeds the limit of %1 characters.</source>
        <translation>名前が上限の %1 文字を超えたため、このアーカイブは一部のみ読み込みました。</translation>
    </message>
    <message>
        <source>This archive was not read: it exceeds the depth limit of %1 archives inside each other.</source>
        <translation>入れ子の上限 %1 階層を超えたため、このアーカイブは読み込みませんでした。</translation>
    </message>
    <message>
        <source>This archive is truncated or damaged.</source>
        <translation>このアーカイブは途中で切れているか、破損しています。</translation>
    </message>
    <message>
        <source>This archive is truncated or damaged (%1).</source>
        <translation>このアーカイブは途中で切れているか、破損しています (%1)。</translation>
    </message>
    <message>
        <source>This archive contains no files.</source>
        <translation>このアーカイブにはファイルがありません。</translation>
    </message>
    <message>
        <source>The rest of this archive was not read.</source>
        <translation>このアーカイブの残りは読み込まれませんでした。</translation>
    </message>
    <message>
        <source>This pattern exceeds the limit of %1 characters or %2 alternatives.</source>
        <translation>このパターンは上限の %1 文字または %2 個の選択肢を超えています。</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file. To read standard input, name “-”.</source>
        <translation>これはファイルではなく、パイプまたはデバイスです。標準入力を読むには「-」を指定してください。</translation>
    </message>
    <message>
        <source>There is no such file or directory.</source>
        <translation>そのようなファイルやディレクトリはありません。</translation>
    </message>
    <message>
        <source>Nothing matches this pattern.</source>
        <translation>このパターンに一致するものはありません。</translation>
    </message>
    <message>
        <source>This directory could not be read.</source>
        <translation>このディレクトリを読み込めませんでした。</translation>
    </message>
    <message>
        <source>This link leads to no file.</source>
        <translation>リンク先のファイルがありません。</translation>
    </message>
    <message>
        <source>This result file is empty.</source>
        <translation>この結果ファイルは空です。</translation>
    </message>
    <message>
        <source>This file has a result’s name, but is truncated or unreadable.</source>
        <translation>結果ファイルの名前ですが、途中で切れているか、読み込めません。</translation>
    </message>
    <message>
        <source>This archive is empty or truncated.</source>
        <translation>このアーカイブは空か、途中で切れています。</translation>
    </message>
    <message>
        <source>This file has an archive’s extension but no valid archive header. It is damaged, or an error page from a download.</source>
        <translation>拡張子はアーカイブですが、有効なヘッダーがありません。破損しているか、ダウンロード時のエラーページです。</translation>
    </message>
    <message>
        <source>This file could not be read (%1).</source>
        <translation>このファイルを読み込めませんでした (%1)。</translation>
    </message>
    <message>
        <source>TUnit has withdrawn this report: its .excluded file lists its publicationGeneration.</source>
        <translation>TUnit がこのレポートを取り下げました。.excluded ファイルにその publicationGeneration が記載されています。</translation>
    </message>
    <message>
        <source>This file contains no test results in a format that Assay reads.</source>
        <translation>このファイルには Assay が読める形式のテスト結果がありません。</translation>
    </message>
    <message>
        <source>This archive contains no test results.</source>
        <translation>このアーカイブにはテスト結果がありません。</translation>
    </message>
    <message>
        <source>The coverage profile exceeds the limit of %1 lines and was read only in part.</source>
        <translation>カバレッジプロファイルが上限の %1 行を超えたため、一部のみ読み込みました。</translation>
    </message>
    <message>
        <source>The runner reported that the run failed or was interrupted, but the file contains no failed test.</source>
        <translation>ランナーは実行の失敗または中断を報告していますが、ファイルに失敗したテストがありません。</translation>
    </message>
    <message>
        <source>This is output of %1 in a format that Assay cannot read. To get a readable file, run: %2</source>
        <translation>これは Assay が読めない形式の %1 の出力です。読み込めるファイルを得るには次を実行してください: %2</translation>
    </message>
    <message>
        <source>This is not the URL of a run, a job or a pull request on GitHub, Gitea, GitLab, Azure Pipelines or Jenkins.</source>
        <translation>GitHub、Gitea、GitLab、Azure Pipelines、Jenkins の実行、ジョブ、プルリクエストの URL ではありません。</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>ダウンロードをキャンセルしました。</translation>
    </message>
    <message>
        <source>%1 could not be reached (%2). Check the connection and the proxy settings.</source>
        <translation>%1 に接続できませんでした (%2)。接続とプロキシの設定を確認してください。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Try again later.</source>
        <translation>%1 が時間内に応答しませんでした。後でもう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 denied access. Supply a token that may read this run through: %2.</source>
        <translation>%1 がアクセスを拒否しました。この実行を読み取れるトークンを次の方法で指定してください: %2。</translation>
    </message>
    <message>
        <source>%1 sent a sign-in page instead of data. Supply a valid token through: %2.</source>
        <translation>%1 がデータではなくサインインページを返しました。有効なトークンを次の方法で指定してください: %2。</translation>
    </message>
    <message>
        <source>The run or a part of it was not found on %1. It may have been deleted, or may need a token through: %2.</source>
        <translation>実行またはその一部が %1 に見つかりません。削除されたか、次の方法によるトークンの指定が必要な可能性があります: %2。</translation>
    </message>
    <message>
        <source>An artifact has expired (%1), so its tests are missing. Run the job again.</source>
        <translation>アーティファクトの期限が切れているため (%1)、そのテストが欠けています。ジョブを再実行してください。</translation>
    </message>
    <message>
        <source>The rate limit of %1 is exhausted. Try again in %2 seconds, or supply a token.</source>
        <translation>%1 のレート制限に達しました。%2 秒後にもう一度試すか、トークンを指定してください。</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2. Try again later.</source>
        <translation>%1 が HTTP ステータス %2 を返しました。後でもう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 sent a reply that is malformed, too large or leads to another server.</source>
        <translation>%1 の応答は形式が不正か、大きすぎるか、別のサーバーを指しています。</translation>
    </message>
    <message>
        <source>An artifact from %1 does not match its digest. Try again.</source>
        <translation>%1 のアーティファクトがダイジェストと一致しません。もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 has no run for this URL yet.</source>
        <translation>%1 にはこの URL の実行がまだありません。</translation>
    </message>
    <message>
        <source>%1 contains another downloaded run. Choose an empty directory.</source>
        <translation>%1 にはダウンロード済みの別の実行があります。空のディレクトリを選択してください。</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 に書き込めませんでした: %2</translation>
    </message>
    <message>
        <source>The artifact %1 could not be downloaded, so its tests are missing.</source>
        <translation>アーティファクト %1 をダウンロードできなかったため、そのテストが欠けています。</translation>
    </message>
    <message>
        <source>The service could not be reached, so this is the copy from the last download.</source>
        <translation>サービスに接続できなかったため、前回ダウンロードしたコピーを使用しています。</translation>
    </message>
    <message>
        <source>The CI run had not finished when it was downloaded.</source>
        <translation>ダウンロードの時点で CI の実行は完了していませんでした。</translation>
    </message>
    <message>
        <source>The list of jobs, artifacts or tests could not be downloaded completely.</source>
        <translation>ジョブ、アーティファクト、またはテストの一覧を完全にはダウンロードできませんでした。</translation>
    </message>
    <message>
        <source>The regular expression /%1/ is not valid: %2.</source>
        <translation>正規表現 /%1/ が正しくありません: %2。</translation>
    </message>
    <message>
        <source>The regular expression /%1/ takes too long on some text, so matches may be missing.</source>
        <translation>正規表現 /%1/ は一部のテキストで時間がかかりすぎるため、一致が漏れている可能性があります。</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>「%1」は指定できません。指定できる値: %2</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like time:&gt;2s, time:&lt;150ms or time:1s..5s.</source>
        <translation>「%1」は時間ではありません。time:&gt;2s、time:&lt;150ms、time:1s..5s のように指定してください。</translation>
    </message>
    <message>
        <source>This archive is encrypted. Extract it with its password first.</source>
        <translation>このアーカイブは暗号化されています。先にパスワードで展開してください。</translation>
    </message>
    <message>
        <source>This entry of the archive could not be decompressed (%1).</source>
        <translation>アーカイブ内のこのエントリを展開できませんでした (%1)。</translation>
    </message>
    <message>
        <source>This file was not read: it decompresses to more than %1, over the limit of %2 times its compressed size.</source>
        <translation>展開後のサイズが %1 を超え、上限である圧縮サイズの %2 倍を上回るため、このファイルは読み込みませんでした。</translation>
    </message>
    <message>
        <source>This archive was read only in part: it exceeds the decompressed size limit of %1.</source>
        <translation>展開後のサイズの上限 %1 を超えたため、このアーカイブは一部のみ読み込みました。</translation>
    </message>
    <message>
        <source>The artifact %1 was skipped, because it does not look like results. --artifact with its name adds it.</source>
        <translation>アーティファクト %1 は結果ではないと見られるためスキップしました。--artifact に名前を指定すると追加できます。</translation>
    </message>
    <message>
        <source>The TLS connection to %1 failed (%2). If it uses a private certificate authority, install its certificate or name it in SSL_CERT_FILE.</source>
        <translation>%1 への TLS 接続に失敗しました (%2)。プライベート認証局を使用している場合は、その証明書をインストールするか SSL_CERT_FILE で指定してください。</translation>
    </message>
    <message>
        <source>The proxy did not connect to %1 (%2). Check https_proxy and the system&apos;s proxy settings.</source>
        <translation>プロキシが %1 に接続しませんでした (%2)。https_proxy とシステムのプロキシ設定を確認してください。</translation>
    </message>
    <message>
        <source>%1 requires a token, which Assay sends over TLS only. Use an https URL, and supply: %2.</source>
        <translation>%1 にはトークンが必要ですが、Assay は TLS でのみ送信します。https の URL を使用し、次を設定してください: %2。</translation>
    </message>
    <message>
        <source>The token for %1 could not be stored in the system&apos;s keychain, so it is used until Assay exits. To avoid the question, supply: %2.</source>
        <translation>%1 のトークンをシステムのキーチェーンに保存できなかったため、Assay の終了まで使用します。入力を省くには次を設定してください: %2。</translation>
    </message>
    <message>
        <source>A newer release of Assay downloaded this run, so it may be misread. Update Assay, or download the run again.</source>
        <translation>この実行は新しいバージョンの Assay でダウンロードされたため、正しく読み込めない可能性があります。Assay を更新するか、再度ダウンロードしてください。</translation>
    </message>
    <message>
        <source>The log of the job %1 has expired. Run the job again.</source>
        <translation>ジョブ %1 のログは期限切れです。ジョブを再実行してください。</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 を読み込めませんでした: %2</translation>
    </message>
    <message>
        <source>%1 is not a regular file of at most 16 MB.</source>
        <translation>%1 は 16 MB 以下の通常のファイルではありません。</translation>
    </message>
    <message>
        <source>%1 would be larger than 16 MB, so it was not saved.</source>
        <translation>%1 は 16 MB を超えるため、保存されませんでした。</translation>
    </message>
    <message>
        <source>Line %2 of %1 is not valid JSON (%3).</source>
        <translation>%1 の %2 行目は有効な JSON ではありません (%3)。</translation>
    </message>
    <message>
        <source>A newer release of Assay wrote %1.</source>
        <translation>%1 は新しいリリースの Assay で書き込まれています。</translation>
    </message>
    <message>
        <source>%1 is not a notes file.</source>
        <translation>%1 はメモのファイルではありません。</translation>
    </message>
    <message>
        <source>Another window is saving the notes in %1. Try again.</source>
        <translation>別のウィンドウが %1 にメモを保存中です。もう一度お試しください。</translation>
    </message>
    <message>
        <source>Could not save the notes in %1: its directory is not writable.</source>
        <translation>%1 にメモを保存できませんでした: ディレクトリに書き込めません。</translation>
    </message>
    <message>
        <source>%1 has no &quot;issues&quot; array.</source>
        <translation>%1 に &quot;issues&quot; 配列がありません。</translation>
    </message>
    <message>
        <source>Known issue %2 in %1 has no &quot;cause&quot;, &quot;test&quot; or &quot;query&quot;.</source>
        <translation>%1 の既知の問題 %2 に &quot;cause&quot;、&quot;test&quot;、&quot;query&quot; のいずれもありません。</translation>
    </message>
    <message>
        <source>The &quot;expires&quot; of known issue %2 in %1 is not a date such as 2030-12-31.</source>
        <translation>%1 の既知の問題 %2 の &quot;expires&quot; は 2030-12-31 のような日付ではありません。</translation>
    </message>
    <message>
        <source>A known issue in %1 has the invalid query &quot;%2&quot;. %3</source>
        <translation>%1 の既知の問題に無効なクエリ &quot;%2&quot; があります。%3</translation>
    </message>
</context>
<context>
    <name>DiffLogs</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 を読み込めませんでした: %2</translation>
    </message>
    <message>
        <source>%1 is compressed. Extract the log first.</source>
        <translation>%1 は圧縮されています。先にログを展開してください。</translation>
    </message>
    <message>
        <source>Relevant lines: %L1 of %L2</source>
        <translation>関連する行: %L1 / %L2</translation>
    </message>
</context>
<context>
    <name>DiffTable</name>
    <message>
        <source>(empty)</source>
        <translation>(空)</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際の値</translation>
    </message>
</context>
<context>
    <name>DownloadCommand</name>
    <message>
        <source>Downloading…</source>
        <translation>ダウンロード中…</translation>
    </message>
    <message>
        <source>The download is incomplete.</source>
        <translation>ダウンロードは不完全です。</translation>
    </message>
    <message>
        <source>%1 needs a token with these permissions: %2. It is kept in the system&apos;s keychain. Enter nothing to continue without one.</source>
        <translation>%1 には次の権限を持つトークンが必要です: %2。トークンはシステムのキーチェーンに保存されます。トークンなしで続行するには何も入力しないでください。</translation>
    </message>
    <message>
        <source>User name:</source>
        <translation>ユーザー名:</translation>
    </message>
    <message>
        <source>Token:</source>
        <translation>トークン:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more artifact(s) skipped.</source>
        <translation>
            <numerusform>ほかに %Ln 件のアーティファクトをスキップしました。</numerusform>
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
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
</context>
<context>
    <name>EmbeddedAttachments</name>
    <message>
        <source>Not embedded: only images and text are.</source>
        <translation>埋め込みなし: 埋め込まれるのは画像とテキストのみです。</translation>
    </message>
    <message>
        <source>Not embedded: at %1 it is too large.</source>
        <translation>埋め込みなし: サイズ (%1) が大きすぎます。</translation>
    </message>
    <message>
        <source>Not embedded: the report has no room for more than %1.</source>
        <translation>埋め込みなし: レポートに埋め込めるのは %1 までです。</translation>
    </message>
    <message>
        <source>Not embedded: it could not be read.</source>
        <translation>埋め込みなし: 読み込めませんでした。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容が空です。</translation>
    </message>
    <message>
        <source>Not embedded: it does not appear to be output of the test run.</source>
        <translation>テスト実行の出力ではないとみられるため、埋め込んでいません。</translation>
    </message>
    <message>
        <source>Not embedded: it is not among the opened directories and archives.</source>
        <translation>埋め込みなし: 開いたフォルダーやアーカイブに含まれていません。</translation>
    </message>
</context>
<context>
    <name>EmptyList</name>
    <message>
        <source>The search is not complete</source>
        <translation>検索が完了していません</translation>
    </message>
    <message>
        <source>No name matches</source>
        <translation>一致する名前はありません</translation>
    </message>
    <message>
        <source>Searching messages, traces and logs…</source>
        <translation>メッセージ、トレース、ログを検索中…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>一致するものはありません</translation>
    </message>
    <message>
        <source>Press Esc to clear the search and the filters.</source>
        <translation>Esc キーで検索とフィルターをクリアできます。</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>テストなし</translation>
    </message>
    <message>
        <source>This run&apos;s files hold no test results.</source>
        <translation>この実行のファイルにはテスト結果がありません。</translation>
    </message>
    <message>
        <source>No failures</source>
        <translation>失敗なし</translation>
    </message>
    <message>
        <source>Failed tests are grouped here by their root cause.</source>
        <translation>失敗したテストが根本原因ごとにここに表示されます。</translation>
    </message>
    <message>
        <source>No flaky tests</source>
        <translation>不安定なテストなし</translation>
    </message>
    <message>
        <source>A test is listed here if it passed on a retry, or keeps changing its outcome. Open more runs to find more.</source>
        <translation>再試行で成功したテストや、結果が変わり続けるテストがここに表示されます。開く実行を増やすと、さらに検出できます。</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>ベースラインなし</translation>
    </message>
    <message>
        <source>Drop an earlier run on the window to see what is new, fixed or slower.</source>
        <translation>以前の実行をウィンドウにドロップすると、新規の失敗、修正、速度低下を確認できます。</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>Nothing newly fails, and nothing was fixed, added, removed or slowed down.</source>
        <translation>新規の失敗、修正、追加、削除、速度低下はいずれもありません。</translation>
    </message>
    <message>
        <source>This run is incomplete</source>
        <translation>この実行は不完全です</translation>
    </message>
</context>
<context>
    <name>Evidence</name>
    <message>
        <source>quotes the same exception (%1)</source>
        <translation>同じ例外を引用 (%1)</translation>
    </message>
    <message>
        <source>also mentions %1</source>
        <translation>同じく %1 に言及</translation>
    </message>
    <message>
        <source>similar message (%1)</source>
        <translation>類似したメッセージ (%1)</translation>
    </message>
    <message>
        <source>the message starts alike (%1)</source>
        <translation>メッセージの先頭が共通 (%1)</translation>
    </message>
    <message>
        <source>same kind of assertion</source>
        <translation>同じ種類のアサーション</translation>
    </message>
    <message>
        <source>same origin (%1)</source>
        <translation>同じ発生箇所 (%1)</translation>
    </message>
    <message>
        <source>shared stack frame (%1)</source>
        <translation>共通のスタックフレーム (%1)</translation>
    </message>
    <message>
        <source>same target (%1)</source>
        <translation>同じ対象 (%1)</translation>
    </message>
    <message>
        <source>values also differ only in whitespace</source>
        <translation>同じく値の違いは空白のみ</translation>
    </message>
    <message>
        <source>values also differ only in case</source>
        <translation>同じく値の違いは大文字と小文字のみ</translation>
    </message>
    <message>
        <source>values also differ only in order</source>
        <translation>同じく値の違いは順序のみ</translation>
    </message>
    <message>
        <source>same test file (%1)</source>
        <translation>同じテストファイル (%1)</translation>
    </message>
    <message>
        <source>similar test names (%1)</source>
        <translation>類似したテスト名 (%1)</translation>
    </message>
    <message>
        <source>tests named “%1” fail unusually often</source>
        <translation>名前に「%1」を含むテストの失敗が特に多い</translation>
    </message>
    <message>
        <source>same test on another variant</source>
        <translation>別のバリアントの同じテスト</translation>
    </message>
    <message>
        <source>began in the same run</source>
        <translation>同じ実行で発生</translation>
    </message>
    <message>
        <source>merged manually</source>
        <translation>手動で結合</translation>
    </message>
    <message>
        <source>split off manually</source>
        <translation>手動で分離</translation>
    </message>
    <message>
        <source>same unexpected text in the value (%1)</source>
        <translation>値に同じ予期しないテキスト (%1)</translation>
    </message>
    <message>
        <source>similar terms in test and failure</source>
        <translation>テストと失敗に類似の用語</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 is one of the files that were read, so it was not overwritten.</source>
        <translation>%1 は読み込んだファイルの 1 つであるため、上書きしませんでした。</translation>
    </message>
</context>
<context>
    <name>FieldTable</name>
    <message numerus="yes">
        <source>Open all %Ln item(s)</source>
        <translation>
            <numerusform>%Ln 件すべてを開く</numerusform>
        </translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Open all of it</source>
        <translation>全体を開く</translation>
    </message>
    <message>
        <source>Job page</source>
        <translation>ジョブのページ</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 に書き込めませんでした: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>標準出力</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>flaky</source>
        <translation>不安定</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>known failures hidden</source>
        <translation>既知の失敗は非表示</translation>
    </message>
    <message>
        <source>changes against %1</source>
        <translation>%1 からの変化</translation>
    </message>
</context>
<context>
    <name>Flaky</name>
    <message>
        <source>Passed on a retry.</source>
        <translation>再試行で成功しました。</translation>
    </message>
    <message>
        <source>Both passed and failed in one run.</source>
        <translation>同じ実行で成功と失敗の両方がありました。</translation>
    </message>
    <message>
        <source>Both passed and failed on one commit.</source>
        <translation>同じコミットで成功と失敗の両方がありました。</translation>
    </message>
    <message numerus="yes">
        <source>Changed outcome %1 times in %Ln run(s).</source>
        <translation>
            <numerusform>%Ln 回の実行で結果が %1 回変わりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keeps changing outcome on another variant.</source>
        <translation>別のバリアントで結果が変わり続けています。</translation>
    </message>
    <message numerus="yes">
        <source>Turned %Ln run(s) red.</source>
        <translation>
            <numerusform>%Ln 件の実行を失敗させました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grouping</name>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln スイート</numerusform>
        </translation>
    </message>
    <message>
        <source>first in %1</source>
        <translation>初出: %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>失敗 %1</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>成功 %1</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>スキップ %1</translation>
    </message>
    <message>
        <source>Did not fail</source>
        <translation>失敗以外</translation>
    </message>
    <message>
        <source>(not given)</source>
        <translation>(指定なし)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln symptom(s)</source>
        <translation>
            <numerusform>症状 %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryCommand</name>
    <message>
        <source>No test results were found in %1.</source>
        <translation>%1 にテスト結果が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Stored run %1: %2</source>
        <translation>実行 %1 を保存しました: %2</translation>
    </message>
    <message>
        <source>Completed run %1: %2</source>
        <translation>実行 %1 を補完しました: %2</translation>
    </message>
    <message>
        <source>Already stored as run %1: %2</source>
        <translation>実行 %1 として保存済みです: %2</translation>
    </message>
    <message>
        <source>Reading results…</source>
        <translation>結果を読み込み中…</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>プロジェクト: %1</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>固定済み</translation>
    </message>
    <message>
        <source>The history has no runs.</source>
        <translation>履歴に実行がありません。</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message numerus="yes">
        <source>%Ln already failing</source>
        <translation>
            <numerusform>以前から失敗 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln also failing on %1</source>
        <translation>
            <numerusform>%1 でも失敗 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>新規 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>不安定 %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>The history %1 is damaged or is not a history file, and was left unchanged.</source>
        <translation>履歴 %1 は破損しているか履歴ファイルではないため、変更していません。</translation>
    </message>
    <message>
        <source>A newer release of Assay wrote the history %1, so it was left unchanged.</source>
        <translation>履歴 %1 は新しいバージョンの Assay で書き込まれたため、変更していません。</translation>
    </message>
    <message>
        <source>The history %1 was not updated because the disk is full.</source>
        <translation>ディスクに空きがないため、履歴 %1 を更新できませんでした。</translation>
    </message>
    <message>
        <source>The history %1 has no run %2.</source>
        <translation>履歴 %1 に実行 %2 はありません。</translation>
    </message>
    <message>
        <source>Could not use the history %1: %2</source>
        <translation>履歴 %1 を使用できませんでした: %2</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>%1 まで</translation>
    </message>
    <message>
        <source>no description</source>
        <translation>説明なし</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>Broad slowdown</source>
        <translation>全体的な速度低下</translation>
    </message>
</context>
<context>
    <name>LogExcerpt</name>
    <message>
        <source>Standard output · %1</source>
        <translation>標準出力 · %1</translation>
    </message>
    <message>
        <source>Standard error · %1</source>
        <translation>標準エラー · %1</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Show lines %L1 to %L2</source>
        <translation>%L1～%L2 行を表示</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>The window cannot be opened, since no display was found. &quot;assay summary PATH&quot; needs none, and &quot;assay --help&quot; lists the other commands.</source>
        <translation>ディスプレイが見つからないため、ウィンドウを開けません。&quot;assay summary PATH&quot; はディスプレイなしで使えます。その他のコマンドは &quot;assay --help&quot; で確認できます。</translation>
    </message>
</context>
<context>
    <name>Markdown</name>
    <message>
        <source>… (cut short)</source>
        <translation>… (以下省略)</translation>
    </message>
</context>
<context>
    <name>MarkdownReport</name>
    <message numerus="yes">
        <source>%1 (%Ln suite(s))</source>
        <translation>
            <numerusform>%1 (%Ln スイート)</numerusform>
        </translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>テスト結果</translation>
    </message>
    <message>
        <source>Test results: %1</source>
        <translation>テスト結果: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new failure(s)</source>
        <translation>
            <numerusform>新規の失敗 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>No new failures</source>
        <translation>新規の失敗なし</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>比較元: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>比較先: %1</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>不安定</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>テスト %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln スイート</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>成功 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln timed out</source>
        <translation>
            <numerusform>タイムアウト %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cancelled</source>
        <translation>
            <numerusform>キャンセル %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>失敗 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>成功 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>スキップ %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Only tests that match: %1</source>
        <translation>次に一致するテストのみ: %1</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>%1 との比較: %2</translation>
    </message>
    <message>
        <source>no changes</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>Coverage: %1</source>
        <translation>カバレッジ: %1</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky test(s)</source>
        <translation>
            <numerusform>不安定なテスト %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Quick diagnosis</source>
        <translation>クイック診断</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>発生箇所: %1</translation>
    </message>
    <message>
        <source>most often in %1</source>
        <translation>主な発生箇所: %1</translation>
    </message>
    <message>
        <source>Failures by Cause</source>
        <translation>原因別の失敗</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more cause(s)</source>
        <translation>
            <numerusform>… 他 %Ln 件の原因</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems:</source>
        <translation>問題:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln symptom(s):</source>
        <translation>
            <numerusform>症状 %Ln 件:</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests:</source>
        <translation>テスト:</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>試行</translation>
    </message>
</context>
<context>
    <name>MatrixHeader</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>失敗 %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>Passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Inconclusive</source>
        <translation>結果不確定</translation>
    </message>
</context>
<context>
    <name>Outcomes</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>失敗 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>成功 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>スキップ %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>PdfReport</name>
    <message>
        <source>%1, page %2</source>
        <translation>%1、%2 ページ</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation>原因別の失敗</translation>
    </message>
    <message>
        <source>Flaky tests</source>
        <translation>不安定なテスト</translation>
    </message>
    <message>
        <source>Suites</source>
        <translation>スイート</translation>
    </message>
    <message numerus="yes">
        <source>Left out here: %Ln more. The HTML report lists them all.</source>
        <translation>
            <numerusform>他 %Ln 件は省略しています。HTML レポートにはすべて掲載されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s), new cause</source>
        <translation>
            <numerusform>テスト %Ln 件、新規の原因</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>テスト %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
</context>
<context>
    <name>PlainSummary</name>
    <message>
        <source>This is the summary. Every test, with its trace and log, is in this file too: open it in a current browser with scripts allowed.</source>
        <translation>これは概要です。このファイルにはすべてのテストのトレースとログも含まれています。スクリプトを許可した最新のブラウザーで開いてください。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation>原因別の失敗</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>テスト %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Flaky tests</source>
        <translation>不安定なテスト</translation>
    </message>
    <message>
        <source>Suites</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>This file is not among the opened results.</source>
        <translation>このファイルは開いている結果に含まれていません。</translation>
    </message>
    <message>
        <source>This file is too large to preview.</source>
        <translation>このファイルは大きすぎてプレビューできません。</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>このファイルは空です。</translation>
    </message>
    <message>
        <source>This file could not be read.</source>
        <translation>このファイルを読み込めませんでした。</translation>
    </message>
    <message>
        <source>This image is too large to preview.</source>
        <translation>この画像は大きすぎてプレビューできません。</translation>
    </message>
    <message>
        <source>This image is damaged.</source>
        <translation>この画像は破損しています。</translation>
    </message>
    <message>
        <source>Assay has no preview for this kind of file, and never runs one.</source>
        <translation>この種類のファイルはプレビューできません。Assay がファイルを実行することはありません。</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for this image format is not installed.</source>
        <translation>この画像形式用の Qt プラグインがインストールされていません。</translation>
    </message>
    <message>
        <source>This is a video. It opens in your system&apos;s player.</source>
        <translation>これは動画です。システムのプレーヤーで開きます。</translation>
    </message>
    <message>
        <source>This is a Playwright trace. To view it, save it if necessary and run:</source>
        <translation>これは Playwright のトレースです。表示するには、必要に応じて保存してから次を実行してください:</translation>
    </message>
    <message>
        <source>Missing or unreadable: %1</source>
        <translation>存在しないか読み込めません: %1</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>書き込み中…</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>不安定</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Suites</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>Only the tests that match this filter are included: %1</source>
        <translation>次のフィルターに一致するテストのみを含みます: %1</translation>
    </message>
    <message>
        <source>Filter by outcome</source>
        <translation>結果で絞り込む</translation>
    </message>
    <message>
        <source>Search names, messages and logs</source>
        <translation>名前、メッセージ、ログを検索</translation>
    </message>
    <message>
        <source>Searching messages and logs…</source>
        <translation>メッセージとログを検索中…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Show more (%1 of %2 shown)</source>
        <translation>さらに表示 (%2 件中 %1 件を表示中)</translation>
    </message>
    <message>
        <source>No test matches</source>
        <translation>一致するテストはありません</translation>
    </message>
    <message>
        <source>Try fewer words, or another outcome.</source>
        <translation>語句を減らすか、別の結果を選んでください。</translation>
    </message>
    <message>
        <source>The list shows no failure.</source>
        <translation>この一覧に失敗はありません。</translation>
    </message>
    <message>
        <source>Nothing failed</source>
        <translation>失敗なし</translation>
    </message>
    <message>
        <source>Failures that have one root cause are gathered here.</source>
        <translation>根本原因が同じ失敗がここにまとめられます。</translation>
    </message>
    <message>
        <source>first seen in %1</source>
        <translation>初出: %1</translation>
    </message>
    <message>
        <source>Varies in %1</source>
        <translation>相違点 – %1</translation>
    </message>
    <message>
        <source>Flakiest first</source>
        <translation>不安定な順</translation>
    </message>
    <message>
        <source>No flaky tests</source>
        <translation>不安定なテストなし</translation>
    </message>
    <message>
        <source>A test is listed here if it passed on a retry, or keeps changing between passing and failing.</source>
        <translation>再試行で成功したテストや、成功と失敗を繰り返すテストがここに表示されます。</translation>
    </message>
    <message>
        <source>Failure rate: %1</source>
        <translation>失敗率: %1</translation>
    </message>
    <message>
        <source>Lost to retries: %1</source>
        <translation>再試行による損失時間: %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 と %2 の比較</translation>
    </message>
    <message>
        <source>Other cause</source>
        <translation>別の原因</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>New failures, fixes, and added, removed or slower tests would be listed here.</source>
        <translation>新規の失敗や、修正、追加、削除、低速化したテストがあればここに表示されます。</translation>
    </message>
    <message>
        <source>These files were read in part or not at all, so failures may be missing from this report.</source>
        <translation>次のファイルは一部または全部を読み込めなかったため、このレポートに含まれていない失敗がある可能性があります。</translation>
    </message>
    <message>
        <source>Attachments of the run</source>
        <translation>実行の添付ファイル</translation>
    </message>
    <message>
        <source>Selected test</source>
        <translation>選択中のテスト</translation>
    </message>
    <message>
        <source>All tests</source>
        <translation>すべてのテスト</translation>
    </message>
    <message>
        <source>Copy a link to this test</source>
        <translation>このテストへのリンクをコピー</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>リンクをコピーしました</translation>
    </message>
    <message>
        <source>Failing since %1</source>
        <translation>%1 以降失敗</translation>
    </message>
    <message>
        <source>View its source</source>
        <translation>ソースを表示</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際の値</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>スタックトレース</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>根本原因</translation>
    </message>
    <message>
        <source>Wrapped in</source>
        <translation>外側の例外</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Passed on a retry</source>
        <translation>再試行で成功</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Error output</source>
        <translation>エラー出力</translation>
    </message>
    <message>
        <source>This test has no log of its own, so its suite&apos;s is shown.</source>
        <translation>このテストには固有のログがないため、スイートのログを表示しています。</translation>
    </message>
    <message>
        <source>Find in this log</source>
        <translation>このログ内を検索</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>末尾へ移動</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>添付ファイル</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始日時</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Result file</source>
        <translation>結果ファイル</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>ライトとダークを切り替え</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Next failure</source>
        <translation>次の失敗</translation>
    </message>
    <message>
        <source>Previous failure</source>
        <translation>前の失敗</translation>
    </message>
    <message>
        <source>Next test</source>
        <translation>次のテスト</translation>
    </message>
    <message>
        <source>Previous test</source>
        <translation>前のテスト</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>テスト %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln スイート</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>問題 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>新規 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>不安定 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>成功 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>スキップ %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Same cause as %Ln other test(s)</source>
        <translation>
            <numerusform>他 %Ln 件のテストと同じ原因</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The report does not list %Ln removed test(s).</source>
        <translation>
            <numerusform>削除されたテスト %Ln 件はこのレポートに掲載されていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln library frame(s)</source>
        <translation>
            <numerusform>ライブラリのフレーム %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching line(s)</source>
        <translation>
            <numerusform>%Ln 行が一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %Ln line(s) between</source>
        <translation>
            <numerusform>間の %Ln 行をさらに表示</numerusform>
        </translation>
    </message>
    <message>
        <source>This run is incomplete</source>
        <translation>この実行は不完全です</translation>
    </message>
    <message>
        <source>No test passed or failed</source>
        <translation>成功または失敗したテストがありません</translation>
    </message>
    <message>
        <source>This file is truncated, so tests and logs may be missing. Download or export it again.</source>
        <translation>このファイルは途中で切れているため、テストやログが欠けている可能性があります。もう一度ダウンロードまたはエクスポートしてください。</translation>
    </message>
    <message>
        <source>Fields: %1. A leading minus sign negates a term.</source>
        <translation>フィールド: %1。先頭のマイナス記号で条件を否定します。</translation>
    </message>
    <message>
        <source>The report cannot search for “%1”, so it is ignored.</source>
        <translation>レポートでは「%1」を検索できないため、無視します。</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>「%1」は指定できません。指定できる値: %2</translation>
    </message>
    <message>
        <source>Last failed in %1</source>
        <translation>最後の失敗: %1</translation>
    </message>
    <message>
        <source>There is no earlier run to compare with</source>
        <translation>比較できる以前の実行がありません</translation>
    </message>
    <message>
        <source>Earlier attempts</source>
        <translation>以前の試行</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>試行 %1</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>スクリーンショット</translation>
    </message>
    <message>
        <source>Failed step: %1</source>
        <translation>失敗したステップ: %1</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 を保存</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>原寸</translation>
    </message>
    <message>
        <source>Collapse or expand a group</source>
        <translation>グループの折りたたみと展開</translation>
    </message>
    <message numerus="yes">
        <source>%Ln symptom(s)</source>
        <translation>
            <numerusform>症状 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other runs have %Ln more flaky test(s).</source>
        <translation>
            <numerusform>他の実行には不安定なテストがあと %Ln 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>[Too large to embed completely: %1 omitted]</source>
        <translation>[大きすぎるため %1 を省略]</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>他 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s) in the whole trace</source>
        <translation>
            <numerusform>… トレース全体にはあと %Ln 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportStrings</name>
    <message numerus="yes">
        <source>%1 failed of %Ln test(s)</source>
        <translation>
            <numerusform>テスト %Ln 件中 %1 件が失敗</numerusform>
        </translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>実行 %1</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(名前なし)</translation>
    </message>
    <message>
        <source>NEW, FLAKY</source>
        <translation>新規、不安定</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>不安定</translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>%1 以降</translation>
    </message>
    <message>
        <source>Now for another cause: %1</source>
        <translation>今回は別の原因: %1</translation>
    </message>
    <message>
        <source>%1 of lines (%2 of %3)</source>
        <translation>行 %1 (%2 / %3)</translation>
    </message>
    <message>
        <source>%1 of branches (%2 of %3)</source>
        <translation>分岐 %1 (%2 / %3)</translation>
    </message>
    <message>
        <source>%1 of lines in %2</source>
        <translation>%2 では行 %1</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… 他 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not run again</source>
        <translation>
            <numerusform>再実行なし %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>NEW, KNOWN</source>
        <translation>新規、既知</translation>
    </message>
    <message>
        <source>KNOWN</source>
        <translation>既知</translation>
    </message>
</context>
<context>
    <name>RowText</name>
    <message>
        <source>NEW</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>不安定</translation>
    </message>
    <message>
        <source>KNOWN</source>
        <translation>既知</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>%1 以降</translation>
    </message>
    <message>
        <source>Message:</source>
        <translation>メッセージ:</translation>
    </message>
    <message>
        <source>Trace:</source>
        <translation>トレース:</translation>
    </message>
    <message>
        <source>Log:</source>
        <translation>ログ:</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>テスト %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(名前なし)</translation>
    </message>
    <message>
        <source>not re-run</source>
        <translation>再実行なし</translation>
    </message>
</context>
<context>
    <name>RunStatus</name>
    <message numerus="yes">
        <source>%Ln problem(s) may hide failures</source>
        <translation>
            <numerusform>%Ln 件の問題により失敗を見落としている可能性あり</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) did not run because a job is missing</source>
        <translation>
            <numerusform>ジョブが欠けているため %Ln 件のテストが未実行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) that failed in the baseline did not run</source>
        <translation>
            <numerusform>ベースラインで失敗した %Ln 件のテストが未実行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunSummary</name>
    <message>
        <source>Root cause: %1</source>
        <translation>根本原因: %1</translation>
    </message>
    <message>
        <source>Coverage: %1</source>
        <translation>カバレッジ: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>成功 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>スキップ %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>不安定 %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the tests that match this filter are included: %1</source>
        <translation>次のフィルターに一致するテストのみを含みます: %1</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>%1 との比較: %2</translation>
    </message>
    <message numerus="yes">
        <source>Known issue in %Ln test(s): %1</source>
        <translation>
            <numerusform>%Ln 件のテストに既知の問題: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more known issue(s)</source>
        <translation>
            <numerusform>他に既知の問題 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Broad slowdown: %1</source>
        <translation>全体的な速度低下: %1</translation>
    </message>
</context>
<context>
    <name>Runs</name>
    <message>
        <source>You merged these runs.</source>
        <translation>これらの実行は手動で結合されました。</translation>
    </message>
    <message>
        <source>You split this run off “%1”.</source>
        <translation>この実行は「%1」から手動で分割されました。</translation>
    </message>
    <message>
        <source>Each opened path is one run.</source>
        <translation>開いたパスごとに 1 つの実行としています。</translation>
    </message>
    <message>
        <source>Each result file is one run.</source>
        <translation>結果ファイルごとに 1 つの実行としています。</translation>
    </message>
    <message>
        <source>Everything was loaded as one run.</source>
        <translation>すべてを 1 つの実行として読み込みました。</translation>
    </message>
    <message>
        <source>This is the only result file.</source>
        <translation>結果ファイルはこれだけです。</translation>
    </message>
    <message>
        <source>Nothing in the names, commits or times of these files marks a second execution, so they are one run. Tests that ran in several ways are its variants.</source>
        <translation>名前、コミット、時刻に別の実行を示すものがないため、1 つの実行としています。条件違いのテストはバリアントです。</translation>
    </message>
    <message>
        <source>The same tests ran again under a name that differs by a number, date or hash, so each is a run.</source>
        <translation>同じテストが番号、日付、ハッシュの異なる名前で再実行されているため、それぞれを別の実行としています。</translation>
    </message>
    <message>
        <source>A re-run replaced these results while they were being watched.</source>
        <translation>これらの結果は、監視中に再実行によって置き換えられました。</translation>
    </message>
    <message>
        <source>More than six hours separate these files from the other runs.</source>
        <translation>これらのファイルは他の実行と 6 時間を超えて離れています。</translation>
    </message>
    <message>
        <source>This run comes from the history.</source>
        <translation>この実行は履歴から読み込まれました。</translation>
    </message>
    <message numerus="yes">
        <source>These %Ln file(s) contain different tests, so they are one run.</source>
        <translation>
            <numerusform>これら %Ln 個のファイルは異なるテストを含むため、1 つの実行としています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Other files contain the same tests, but these belong to CI run %1.</source>
        <translation>他のファイルにも同じテストがありますが、これらは CI 実行 %1 のものです。</translation>
    </message>
    <message>
        <source>Other files contain the same tests, but these are of commit %1.</source>
        <translation>他のファイルにも同じテストがありますが、これらはコミット %1 のものです。</translation>
    </message>
    <message>
        <source>The same tests were saved again under a name with a suffix such as “(1)”, so each is a run.</source>
        <translation>同じテストが「(1)」などの付いた名前で再保存されているため、それぞれを別の実行としています。</translation>
    </message>
    <message>
        <source>These files contain tests that other runs have too, but match none of them by name or time.</source>
        <translation>これらのファイルには他の実行と同じテストがありますが、名前も時刻もどの実行とも一致しません。</translation>
    </message>
</context>
<context>
    <name>SaveOperation</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>%1 is one of the opened results, so Assay will not replace it.</source>
        <translation>%1 は開いている結果の 1 つであるため、置き換えられません。</translation>
    </message>
    <message>
        <source>The file could not be read, so nothing was saved.</source>
        <translation>ファイルを読み込めなかったため、保存しませんでした。</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>保存できません</translation>
    </message>
</context>
<context>
    <name>Snippet</name>
    <message>
        <source>This file is unreadable, too large, or a link that leads out of the checkout.</source>
        <translation>このファイルは読み込めないか、大きすぎるか、作業コピーの外を指すリンクです。</translation>
    </message>
    <message numerus="yes">
        <source>This file has only %Ln line(s). The checkout may be at another commit.</source>
        <translation>
            <numerusform>このファイルは %Ln 行しかありません。作業コピーのコミットが異なる可能性があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>エディターで開く</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 時点</translation>
    </message>
    <message>
        <source>working tree</source>
        <translation>作業ツリー</translation>
    </message>
</context>
<context>
    <name>StepSummary</name>
    <message>
        <source>The summary was not written: there is no file %1.</source>
        <translation>ファイル %1 がないため、概要を書き込みませんでした。</translation>
    </message>
    <message>
        <source>The summary was not written: %1 cannot be read: %2</source>
        <translation>%1 を読み込めないため、概要を書き込みませんでした: %2</translation>
    </message>
    <message>
        <source>The test summary is left out, since it would take the page past GitHub&apos;s limit of 1 MiB.</source>
        <translation>ページが GitHub の上限 1 MiB を超えるため、テストの概要を省略しました。</translation>
    </message>
</context>
<context>
    <name>SuspectText</name>
    <message>
        <source>Owners: %1</source>
        <translation>担当者: %1</translation>
    </message>
    <message>
        <source>changed the failing line %1:%2</source>
        <translation>失敗した行 %1:%2 を変更</translation>
    </message>
    <message>
        <source>changed the line %1:%2 in the trace</source>
        <translation>トレース内の行 %1:%2 を変更</translation>
    </message>
    <message>
        <source>changed the function %1 in the trace</source>
        <translation>トレース内の関数 %1 を変更</translation>
    </message>
    <message>
        <source>changed the test function %1</source>
        <translation>テスト関数 %1 を変更</translation>
    </message>
    <message>
        <source>changed a line of %1 with %2, which the message names</source>
        <translation>メッセージにある %2 を含む %1 の行を変更</translation>
    </message>
    <message>
        <source>changed %1, which the failing line calls</source>
        <translation>失敗した行が呼び出す %1 を変更</translation>
    </message>
    <message>
        <source>changed the file %1 in the trace</source>
        <translation>トレース内のファイル %1 を変更</translation>
    </message>
    <message>
        <source>changed %1, after which the test file is named</source>
        <translation>テストファイル名に対応する %1 を変更</translation>
    </message>
    <message>
        <source>changed the test file %1</source>
        <translation>テストファイル %1 を変更</translation>
    </message>
    <message>
        <source>the only commit between the two runs</source>
        <translation>2 つの実行の間の唯一のコミット</translation>
    </message>
    <message>
        <source>Reading the repository was cancelled.</source>
        <translation>リポジトリの読み込みをキャンセルしました。</translation>
    </message>
    <message>
        <source>Install Git to see suspect commits.</source>
        <translation>疑わしいコミットを表示するには Git をインストールしてください。</translation>
    </message>
    <message>
        <source>The checkout is not a Git working tree.</source>
        <translation>作業コピーは Git の作業ツリーではありません。</translation>
    </message>
    <message>
        <source>A run&apos;s commit is not a hexadecimal commit id.</source>
        <translation>実行のコミットが 16 進数のコミット ID ではありません。</translation>
    </message>
    <message>
        <source>The checkout lacks commit %1. Fetch it with: git fetch origin %1</source>
        <translation>作業コピーにコミット %1 がありません。次のコマンドで取得してください: git fetch origin %1</translation>
    </message>
    <message>
        <source>The checkout is a shallow clone that lacks the history of commit %1. Fetch it with: git fetch --unshallow</source>
        <translation>作業コピーはシャロークローンで、コミット %1 の履歴がありません。次のコマンドで取得してください: git fetch --unshallow</translation>
    </message>
    <message>
        <source>The checkout is a partial clone that lacks the changed files. Fetch them with: git fetch --refetch --no-filter</source>
        <translation>作業コピーはパーシャルクローンで、変更されたファイルがありません。次のコマンドで取得してください: git fetch --refetch --no-filter</translation>
    </message>
    <message>
        <source>Git did not finish within a minute.</source>
        <translation>Git が 1 分以内に終了しませんでした。</translation>
    </message>
    <message>
        <source>Git failed: %1</source>
        <translation>Git が失敗しました: %1</translation>
    </message>
    <message>
        <source>No suspects: no run before %1 is known.</source>
        <translation>候補なし: %1 より前の実行がありません。</translation>
    </message>
    <message>
        <source>No suspects: %1 and %2 do not both state a commit.</source>
        <translation>候補なし: %1 と %2 の少なくとも一方にコミットの記載がありません。</translation>
    </message>
    <message>
        <source>No suspects: %1 and %2 tested the same commit.</source>
        <translation>候補なし: %1 と %2 は同じコミットをテストしています。</translation>
    </message>
    <message>
        <source>No suspects: the test is flaky and has failed this way before.</source>
        <translation>候補なし: このテストは不安定で、以前にも同じ内容で失敗しています。</translation>
    </message>
    <message>
        <source>No suspects: %2 has no commit that %1 lacks.</source>
        <translation>候補なし: %2 には %1 にないコミットがありません。</translation>
    </message>
    <message numerus="yes">
        <source>One likely suspect among %Ln commit(s) from %1 to %2.</source>
        <translation>
            <numerusform>%1 から %2 までの %Ln 件のコミットに有力な候補が 1 件あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no single suspect among %Ln commit(s) from %1 to %2.</source>
        <translation>
            <numerusform>%1 から %2 までの %Ln 件のコミットから候補を 1 件に絞れません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the newest commits were examined.</source>
        <translation>新しいコミットのみ調べました。</translation>
    </message>
</context>
<context>
    <name>TerminalReport</name>
    <message numerus="yes">
        <source>%Ln failed in earlier runs</source>
        <translation>
            <numerusform>以前の実行で失敗 %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Base</source>
        <translation>比較元</translation>
    </message>
    <message>
        <source>New</source>
        <translation>比較先</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new failure(s)</source>
        <translation>
            <numerusform>新規の失敗 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>No new failures</source>
        <translation>新規の失敗なし</translation>
    </message>
    <message numerus="yes">
        <source>the newest of %Ln run(s)</source>
        <translation>
            <numerusform>%Ln 回の実行のうち最新</numerusform>
        </translation>
    </message>
    <message>
        <source>Only tests that match: %1</source>
        <translation>次に一致するテストのみ: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>テスト %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>失敗 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>成功 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>スキップ %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>不安定 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>原因 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>新規 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more cause(s); --all lists them</source>
        <translation>
            <numerusform>… 他 %Ln 件の原因 (--all ですべて表示)</numerusform>
        </translation>
    </message>
    <message>
        <source>NEW</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Varies in %1</source>
        <translation>相違点 – %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky test(s)</source>
        <translation>
            <numerusform>不安定なテスト %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes against %1</source>
        <translation>%1 からの変化</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>不安定</translation>
    </message>
    <message>
        <source>tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時間</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failing</source>
        <translation>
            <numerusform>失敗あり %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>none failing</source>
        <translation>失敗なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suite(s)</source>
        <translation>
            <numerusform>%Ln スイート</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>実行 %Ln 回</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>全体で%1</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバレッジ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>問題 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in other runs</source>
        <translation>
            <numerusform>他の実行に問題 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>根拠: %1</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more symptom(s)</source>
        <translation>
            <numerusform>… 他に症状 %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VariantSummary</name>
    <message>
        <source>Fails on both variants</source>
        <translation>両方のバリアントで失敗</translation>
    </message>
    <message numerus="yes">
        <source>Fails on all %Ln variant(s)</source>
        <translation>
            <numerusform>%Ln 個のバリアントすべてで失敗</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped on %1 of %Ln variant(s)</source>
        <translation>
            <numerusform>%Ln 個中 %1 個のバリアントでスキップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped only on %1</source>
        <translation>%1 でのみスキップ</translation>
    </message>
    <message>
        <source>Fails wherever it is not skipped</source>
        <translation>スキップ以外のすべてで失敗</translation>
    </message>
    <message>
        <source>Fails only on %1</source>
        <translation>%1 でのみ失敗</translation>
    </message>
    <message>
        <source>Passes only on %1</source>
        <translation>%1 でのみ成功</translation>
    </message>
    <message numerus="yes">
        <source>Fails on %1 of %Ln variant(s)</source>
        <translation>
            <numerusform>%Ln 個中 %1 個のバリアントで失敗</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>%1, %2 and %3</source>
        <translation>%1、%2、%3</translation>
    </message>
</context>
<context>
    <name>WindowStrings</name>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Looking for results and reading them.</source>
        <translation>結果を検索して読み込んでいます。</translation>
    </message>
    <message>
        <source>Waiting for results</source>
        <translation>結果を待機中</translation>
    </message>
    <message>
        <source>They show here as soon as the tests write them.</source>
        <translation>テストが結果を書き込むと、すぐにここに表示されます。</translation>
    </message>
    <message>
        <source>No results found</source>
        <translation>結果が見つかりません</translation>
    </message>
    <message>
        <source>No results were downloaded</source>
        <translation>結果はダウンロードされませんでした</translation>
    </message>
    <message>
        <source>Assay reads the files that test runners write, such as JUnit XML or TRX. Drop another directory, archive or file.</source>
        <translation>Assay は JUnit XML や TRX など、テストランナーが出力するファイルを読み込みます。別のフォルダー、アーカイブ、ファイルをドロップしてください。</translation>
    </message>
</context>
<context>
    <name>assay::AttemptPicker</name>
    <message>
        <source>No passing log</source>
        <translation>成功時のログなし</translation>
    </message>
    <message>
        <source>%1, no log of its own</source>
        <translation>%1 (固有のログなし)</translation>
    </message>
</context>
<context>
    <name>assay::BadgeRow</name>
    <message>
        <source>NEW</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>FLAKY</source>
        <translation>不安定</translation>
    </message>
    <message>
        <source>KNOWN</source>
        <translation>既知</translation>
    </message>
</context>
<context>
    <name>assay::BaselineLogView</name>
    <message>
        <source>Baseline log</source>
        <translation>ベースラインのログ</translation>
    </message>
</context>
<context>
    <name>assay::CauseActions</name>
    <message>
        <source>Ca&amp;uses</source>
        <translation>原因(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Merge Selected Causes</source>
        <translation>選択した原因を結合(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Split Off Symptom</source>
        <translation>症状を分離(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Select two or more causes to merge.</source>
        <translation>結合する原因を 2 つ以上選択してください。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>結合</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln cause(s).</source>
        <translation>
            <numerusform>%Ln 件の原因を結合しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a symptom of a cause that has several.</source>
        <translation>複数の症状を持つ原因から症状を選択してください。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分離</translation>
    </message>
    <message numerus="yes">
        <source>Split off %Ln symptom(s).</source>
        <translation>
            <numerusform>%Ln 件の症状を分離しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::CenterPane</name>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>不安定</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>マトリックス</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバレッジ</translation>
    </message>
    <message>
        <source>Co&amp;mpact Rows</source>
        <translation>コンパクトな行(&amp;M)</translation>
    </message>
</context>
<context>
    <name>assay::CheckoutIndex</name>
    <message>
        <source>%1 is not a file inside the checkout.</source>
        <translation>%1 は作業コピー内のファイルではありません。</translation>
    </message>
    <message>
        <source>Set an editor command to open files at their line.</source>
        <translation>ファイルを該当行で開くには、エディターのコマンドを設定してください。</translation>
    </message>
    <message>
        <source>Could not start the editor %1.</source>
        <translation>エディター %1 を起動できませんでした。</translation>
    </message>
</context>
<context>
    <name>assay::CiRunBar</name>
    <message>
        <source>CI run</source>
        <translation>CI の実行</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Download Earlier Runs…</source>
        <translation>以前の実行をダウンロード…</translation>
    </message>
    <message>
        <source>Add the base branch&apos;s last runs to the history, to find flaky tests</source>
        <translation>不安定なテストを見つけるため、ベースブランチの最近の実行を履歴に追加します</translation>
    </message>
    <message>
        <source>Enter a Token…</source>
        <translation>トークンを入力…</translation>
    </message>
    <message>
        <source>Follow the Run</source>
        <translation>実行を追跡</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>ベースライン: %1</translation>
    </message>
    <message>
        <source>Following the run until it finishes.</source>
        <translation>実行が終了するまで追跡しています。</translation>
    </message>
    <message>
        <source>The run is in progress.</source>
        <translation>実行中です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln artifact(s) skipped</source>
        <translation>
            <numerusform>アーティファクト %Ln 件をスキップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>ダウンロード中…</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (失敗)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Add All</source>
        <translation>すべて追加</translation>
    </message>
    <message>
        <source>Download Earlier Runs</source>
        <translation>以前の実行のダウンロード</translation>
    </message>
    <message>
        <source>Number of the base branch&apos;s last runs to add to the history:</source>
        <translation>履歴に追加するベースブランチの最近の実行数:</translation>
    </message>
</context>
<context>
    <name>assay::CommitsTab</name>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>他 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>This commit changes no text.</source>
        <translation>このコミットはテキストを変更していません。</translation>
    </message>
    <message>
        <source>Suspect commits</source>
        <translation>疑わしいコミット</translation>
    </message>
    <message>
        <source>With a Git checkout, Assay ranks the commits since the last passing run.</source>
        <translation>Git の作業コピーがあれば、最後に成功した実行以降のコミットを順位付けします。</translation>
    </message>
    <message>
        <source>Choose your checkout…</source>
        <translation>作業コピーを選択…</translation>
    </message>
    <message>
        <source>Reading the commits…</source>
        <translation>コミットを読み込み中…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Choose another checkout…</source>
        <translation>別の作業コピーを選択…</translation>
    </message>
    <message>
        <source>Other commits, newest first</source>
        <translation>その他のコミット (新しい順)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more commit(s)</source>
        <translation>
            <numerusform>他にコミット %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::CoverageModel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln line(s) covered</source>
        <translation>
            <numerusform>%Ln 行中 %1 行をカバー</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) never ran</source>
        <translation>
            <numerusform>%Ln 行が未実行</numerusform>
        </translation>
    </message>
    <message>
        <source>No branches</source>
        <translation>分岐なし</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln branch(es) taken</source>
        <translation>
            <numerusform>%Ln 個中 %1 個の分岐を通過</numerusform>
        </translation>
    </message>
    <message>
        <source>Not in the baseline</source>
        <translation>ベースラインになし</translation>
    </message>
    <message>
        <source>Line coverage was %1 in %2</source>
        <translation>%2 の行カバレッジは %1</translation>
    </message>
</context>
<context>
    <name>assay::CoveragePane</name>
    <message>
        <source>Coverage</source>
        <translation>カバレッジ</translation>
    </message>
    <message>
        <source>No coverage in this run</source>
        <translation>この実行にはカバレッジがありません</translation>
    </message>
    <message>
        <source>Put Cobertura, JaCoCo or LCOV files beside the results, or open one on its own, to see which lines ran.</source>
        <translation>Cobertura、JaCoCo、LCOV のファイルを結果と同じ場所に置くか単独で開くと、実行された行を確認できます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 lines in %Ln file(s).</source>
        <translation>
            <numerusform>%Ln ファイルの %2 行中 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>No change against %1.</source>
        <translation>%1 から変化なし。</translation>
    </message>
    <message>
        <source>%1 points against %2.</source>
        <translation>%2 と比べて %1 ポイント。</translation>
    </message>
    <message>
        <source>%1 of lines and %2 of branches covered</source>
        <translation>行の %1、分岐の %2 をカバー</translation>
    </message>
    <message>
        <source>%1 of lines covered</source>
        <translation>行の %1 をカバー</translation>
    </message>
</context>
<context>
    <name>assay::CoverageTreeView</name>
    <message>
        <source>Sort by &amp;Name</source>
        <translation>名前で並べ替え(&amp;N)</translation>
    </message>
    <message>
        <source>Sort by &amp;Lines</source>
        <translation>行で並べ替え(&amp;L)</translation>
    </message>
    <message>
        <source>Sort by &amp;Missed Lines</source>
        <translation>未実行の行で並べ替え(&amp;M)</translation>
    </message>
    <message>
        <source>Sort by &amp;Branches</source>
        <translation>分岐で並べ替え(&amp;B)</translation>
    </message>
    <message>
        <source>Sort by &amp;Change</source>
        <translation>増減で並べ替え(&amp;C)</translation>
    </message>
    <message>
        <source>Coverage by directory and file</source>
        <translation>フォルダーとファイルごとのカバレッジ</translation>
    </message>
</context>
<context>
    <name>assay::DetailHeader</name>
    <message>
        <source>Test name</source>
        <translation>テスト名</translation>
    </message>
    <message>
        <source>About this result</source>
        <translation>この結果について</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(名前なし)</translation>
    </message>
    <message>
        <source>Source on %1</source>
        <translation>%1 のソース</translation>
    </message>
    <message>
        <source>Mark as known…</source>
        <translation>既知としてマーク…</translation>
    </message>
    <message>
        <source>This result is from %1</source>
        <translation>これは %1 の結果です</translation>
    </message>
    <message>
        <source>Failing since %1</source>
        <translation>%1 以降失敗</translation>
    </message>
    <message>
        <source>The cause has changed</source>
        <translation>原因が変わりました</translation>
    </message>
    <message>
        <source>Fixed since %1</source>
        <translation>%1 以降修正済み</translation>
    </message>
    <message numerus="yes">
        <source>Same cause as %Ln other(s)</source>
        <translation>
            <numerusform>他 %Ln 件と同じ原因</numerusform>
        </translation>
    </message>
    <message>
        <source>Known failure</source>
        <translation>既知の失敗</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>担当者: %1</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Open the full name</source>
        <translation>名前全体を開く</translation>
    </message>
</context>
<context>
    <name>assay::DetailPane</name>
    <message>
        <source>Test details</source>
        <translation>テストの詳細</translation>
    </message>
    <message>
        <source>Neither this test nor its suite has a log.</source>
        <translation>このテストにもスイートにもログがありません。</translation>
    </message>
    <message>
        <source>Select a test to read its log.</source>
        <translation>テストを選択するとログが表示されます。</translation>
    </message>
    <message>
        <source>No test selected</source>
        <translation>テストが選択されていません</translation>
    </message>
    <message>
        <source>Select a test to see its message, stack trace and log.</source>
        <translation>テストを選択すると、メッセージ、スタックトレース、ログが表示されます。</translation>
    </message>
    <message>
        <source>Select a failure of a run that states its commit.</source>
        <translation>コミットの記載がある実行の失敗を選択してください。</translation>
    </message>
</context>
<context>
    <name>assay::DetailTabs</name>
    <message>
        <source>More about the test</source>
        <translation>テストの追加情報</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Steps (%1)</source>
        <translation>ステップ (%1)</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>ファイル (%1)</translation>
    </message>
    <message>
        <source>Spans (%1)</source>
        <translation>スパン (%1)</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>試行 %1</translation>
    </message>
    <message>
        <source>Attempts (%1)</source>
        <translation>試行 (%1)</translation>
    </message>
</context>
<context>
    <name>assay::DurationIndicator</name>
    <message>
        <source>Duration history</source>
        <translation>所要時間の履歴</translation>
    </message>
</context>
<context>
    <name>assay::ExportDialog</name>
    <message>
        <source>One page with every test and log. It works offline, in any browser.</source>
        <translation>全テストとログを 1 ページに。どのブラウザーでもオフラインで開けます。</translation>
    </message>
    <message>
        <source>This run&apos;s totals, causes and failures, on pages.</source>
        <translation>この実行の合計、原因、失敗を印刷向けにまとめます。</translation>
    </message>
    <message>
        <source>A summary for a pull request or a chat.</source>
        <translation>プルリクエストやチャット向けの概要です。</translation>
    </message>
    <message>
        <source>Every field of every test, for scripts.</source>
        <translation>全テストの全フィールド。スクリプト向けです。</translation>
    </message>
    <message>
        <source>One file that CI servers and other tools read.</source>
        <translation>CI サーバーや他のツールで読み込める 1 つのファイルです。</translation>
    </message>
    <message>
        <source>A row for each test, for a spreadsheet.</source>
        <translation>テストごとに 1 行。表計算ソフト向けです。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>エクスポートの進行状況</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;Folder</source>
        <translation>フォルダーを表示(&amp;F)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>テスト %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;All runs</source>
        <translation>すべての実行(&amp;A)</translation>
    </message>
    <message>
        <source>This &amp;run: %1</source>
        <translation>この実行(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Current filter: %1</source>
        <translation>現在のフィルター(&amp;C): %1</translation>
    </message>
    <message>
        <source>&amp;Current filter</source>
        <translation>現在のフィルター(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
    <message>
        <source>Saved %1 (%2).</source>
        <translation>%1 を保存しました (%2)。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Re&amp;dact passwords, tokens and keys</source>
        <translation>パスワード、トークン、鍵を伏せる(&amp;D)</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>認証情報</translation>
    </message>
</context>
<context>
    <name>assay::Exporter</name>
    <message>
        <source>No program could open %1.</source>
        <translation>%1 を開けるプログラムがありません。</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 は既に存在します。置き換えますか?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
</context>
<context>
    <name>assay::FailureView</name>
    <message>
        <source>Message and stack trace</source>
        <translation>メッセージとスタックトレース</translation>
    </message>
    <message>
        <source>Open in &amp;Editor</source>
        <translation>エディターで開く(&amp;E)</translation>
    </message>
    <message>
        <source>Show its log</source>
        <translation>ログを表示</translation>
    </message>
    <message>
        <source>From the log:</source>
        <translation>ログより:</translation>
    </message>
    <message>
        <source>From the details below:</source>
        <translation>下の詳細より:</translation>
    </message>
    <message>
        <source>The result file gives no reason and no stack trace.</source>
        <translation>結果ファイルに理由もスタックトレースもありません。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Expected:
%1

Actual:
%2</source>
        <translation>期待値:
%1

実際の値:
%2</translation>
    </message>
    <message>
        <source>Expected and actual</source>
        <translation>期待値と実際の値</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>折りたたむ</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>Open all of it</source>
        <translation>全体を開く</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>スタックトレース</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>根本原因</translation>
    </message>
    <message>
        <source>Which led to</source>
        <translation>これにより発生</translation>
    </message>
    <message>
        <source>This trace is shortened.</source>
        <translation>このトレースは短縮されています。</translation>
    </message>
    <message>
        <source>Choose another…</source>
        <translation>別の作業コピーを選択…</translation>
    </message>
    <message>
        <source>None of this test&apos;s files is in your checkout.</source>
        <translation>このテストのファイルは作業コピーにありません。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Show the trace as the test runner printed it</source>
        <translation>テストランナーが出力したままのトレースを表示</translation>
    </message>
    <message>
        <source>Choose your checkout…</source>
        <translation>作業コピーを選択…</translation>
    </message>
    <message>
        <source>Show Full &amp;Trace</source>
        <translation>トレース全体を表示(&amp;T)</translation>
    </message>
    <message>
        <source>Attempt %1 of %2: %3</source>
        <translation>試行 %1 / %2: %3</translation>
    </message>
    <message>
        <source>Assay could not find these files in your checkout.</source>
        <translation>これらのファイルが作業コピー内に見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>assay::FileActions</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>&amp;Open Folder…</source>
        <translation>フォルダーを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Files…</source>
        <translation>ファイルを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使った項目(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Sample</source>
        <translation>サンプルを開く(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>フォルダーを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>A&amp;dd Files…</source>
        <translation>ファイルを追加(&amp;D)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>監視(&amp;W)</translation>
    </message>
    <message>
        <source>Follow the files as tests run</source>
        <translation>テストの実行中にファイルの変更を追跡します</translation>
    </message>
    <message>
        <source>&amp;Close Results</source>
        <translation>結果を閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Save a report to share</source>
        <translation>共有用のレポートを保存します</translation>
    </message>
    <message>
        <source>&amp;Import Notes…</source>
        <translation>メモをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Export &amp;Notes…</source>
        <translation>メモをエクスポート(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Open a Folder of Results</source>
        <translation>結果のフォルダーを開く</translation>
    </message>
    <message>
        <source>Open Result Files or Archives</source>
        <translation>結果ファイルまたはアーカイブを開く</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>一覧をクリア(&amp;C)</translation>
    </message>
    <message>
        <source>Notes (*.json)</source>
        <translation>メモ (*.json)</translation>
    </message>
    <message>
        <source>Import Notes</source>
        <translation>メモのインポート</translation>
    </message>
    <message>
        <source>Export Notes</source>
        <translation>メモのエクスポート</translation>
    </message>
    <message>
        <source>%1 is one of the open result files.</source>
        <translation>%1 は開いている結果ファイルの 1 つです。</translation>
    </message>
    <message>
        <source>Imported the notes.</source>
        <translation>メモをインポートしました。</translation>
    </message>
    <message>
        <source>Exported the notes.</source>
        <translation>メモをエクスポートしました。</translation>
    </message>
    <message>
        <source>Open &amp;URL from Clipboard</source>
        <translation>クリップボードの URL を開く(&amp;U)</translation>
    </message>
    <message>
        <source>Copy the URL of a CI run or a pull request first.</source>
        <translation>先に CI の実行またはプルリクエストの URL をコピーしてください。</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>履歴(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>assay::FilesTab</name>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(名前なし)</translation>
    </message>
    <message>
        <source>of the run</source>
        <translation>実行の添付</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>試行 %1</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Failed step: %1</source>
        <translation>失敗したステップ: %1</translation>
    </message>
</context>
<context>
    <name>assay::FilterBar</name>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Clear the search and the filters (Esc)</source>
        <translation>検索とフィルターをクリア (Esc)</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>%2 件中 %1 件を表示</translation>
    </message>
    <message>
        <source>searching messages, traces and logs…</source>
        <translation>メッセージ、トレース、ログを検索中…</translation>
    </message>
</context>
<context>
    <name>assay::Histogram</name>
    <message>
        <source>Histogram of test durations</source>
        <translation>テスト所要時間のヒストグラム</translation>
    </message>
    <message>
        <source>Left and Right choose a range of durations; Enter lists its tests.</source>
        <translation>左右キーで所要時間の範囲を選び、Enter キーでそのテストを一覧表示します。</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>%1 未満</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ～ %2</translation>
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
        <translation>固定済み</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>問題 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Outcomes only</source>
        <translation>結果のみ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Stored runs</source>
        <translation>保存された実行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>ブランチ</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始日時</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Each run that you open is stored in %1.</source>
        <translation>開いた実行はすべて %1 に保存されます。</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>固定(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>実行 %Ln 回</numerusform>
        </translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>固定を解除(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln run(s) from the history? The result files are not affected.</source>
        <translation>
            <numerusform>%Ln 件の実行を履歴から削除しますか? 結果ファイルには影響しません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::HistoryIndicator</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>The left and right keys show this test in an earlier or a later run.</source>
        <translation>左右キーで、前後の実行でのこのテストを表示します。</translation>
    </message>
</context>
<context>
    <name>assay::ImageControls</name>
    <message>
        <source>Comparison mode</source>
        <translation>比較モード</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際の値</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Switch between fitted and actual size</source>
        <translation>全体表示と原寸を切り替え</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>assay::ImageView</name>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際の値</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
</context>
<context>
    <name>assay::LogFindBar</name>
    <message>
        <source>Text to find</source>
        <translation>検索する文字列</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Only matching lines</source>
        <translation>一致する行のみ</translation>
    </message>
    <message>
        <source>Invalid expression</source>
        <translation>式が不正です</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>%1 of the first %2</source>
        <translation>%1 / 最初の %2 件</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln 件一致</numerusform>
        </translation>
    </message>
    <message>
        <source>Too complex</source>
        <translation>複雑すぎます</translation>
    </message>
</context>
<context>
    <name>assay::LogPane</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>First error, then the next</source>
        <translation>最初のエラー、続けて次のエラーへ</translation>
    </message>
    <message>
        <source>Wrap lines</source>
        <translation>行を折り返す</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>No line of this log is marked as an error.</source>
        <translation>このログにエラーを示す行はありません。</translation>
    </message>
    <message>
        <source>Only relevant lines</source>
        <translation>関連する行のみ</translation>
    </message>
    <message>
        <source>Compare side by side</source>
        <translation>並べて比較</translation>
    </message>
</context>
<context>
    <name>assay::LogView</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
</context>
<context>
    <name>assay::MainMenuBar</name>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Expand All Groups</source>
        <translation>すべてのグループを展開(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Collapse All Groups</source>
        <translation>すべてのグループを折りたたむ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Hide Known Failures</source>
        <translation>既知の失敗を非表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Next Failure</source>
        <translation>次の失敗(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Failure</source>
        <translation>前の失敗(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Earlier Run</source>
        <translation>前の実行(&amp;E)</translation>
    </message>
    <message>
        <source>L&amp;ater Run</source>
        <translation>次の実行(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>検索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>ログ(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;ind in Log</source>
        <translation>ログ内を検索(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Compare Logs Side by Side</source>
        <translation>ログを並べて比較(&amp;D)</translation>
    </message>
    <message>
        <source>S&amp;uspect Commits</source>
        <translation>疑わしいコミット(&amp;T)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pane</source>
        <translation>次のペイン(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>前のペイン(&amp;V)</translation>
    </message>
    <message>
        <source>Proble&amp;ms</source>
        <translation>問題(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>進む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Assay</source>
        <translation>Assay について(&amp;A)</translation>
    </message>
    <message>
        <source>About Assay</source>
        <translation>Assay について</translation>
    </message>
    <message>
        <source>Assay %1
An explorer for test results, under the MIT licence.</source>
        <translation>Assay %1
テスト結果のビューアーです。MIT ライセンスで提供されます。

この日本語訳は言語モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>assay::MainToolBar</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
</context>
<context>
    <name>assay::MainWindow</name>
    <message>
        <source>Drop to add to what is open</source>
        <translation>ドロップして追加</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>ドロップして開く</translation>
    </message>
</context>
<context>
    <name>assay::MatrixModel</name>
    <message>
        <source>Not run</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Not run on %1</source>
        <translation>%1 では未実行</translation>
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
        <translation>マトリックス</translation>
    </message>
    <message>
        <source>No variants to compare</source>
        <translation>比較するバリアントがありません</translation>
    </message>
    <message>
        <source>Open results of the same tests from several systems, runtimes or browsers to see which fail on only some of them.</source>
        <translation>複数のシステム、ランタイム、ブラウザーで実行した同じテストの結果を開くと、一部でのみ失敗するテストを確認できます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) on %1 variants.</source>
        <translation>
            <numerusform>テスト %Ln 件、バリアント %1 個。</numerusform>
        </translation>
    </message>
    <message>
        <source>A dash means that the test did not run there.</source>
        <translation>ダッシュは未実行を表します。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) with outcomes that differ by variant</source>
        <translation>
            <numerusform>バリアントによって結果が異なるテスト %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Every test has the same outcome on all its variants</source>
        <translation>どのテストも全バリアントで同じ結果です</translation>
    </message>
</context>
<context>
    <name>assay::MatrixTable</name>
    <message>
        <source>Tests by variant</source>
        <translation>バリアント別のテスト</translation>
    </message>
</context>
<context>
    <name>assay::Navigator</name>
    <message>
        <source>This list has no failure.</source>
        <translation>この一覧に失敗はありません。</translation>
    </message>
</context>
<context>
    <name>assay::NoteDialog</name>
    <message>
        <source>Only this &amp;test</source>
        <translation>このテストのみ(&amp;T)</translation>
    </message>
    <message>
        <source>Mark as Known</source>
        <translation>既知としてマーク</translation>
    </message>
    <message>
        <source>Every failure with this &amp;cause</source>
        <translation>この原因によるすべての失敗(&amp;C)</translation>
    </message>
    <message>
        <source>The mark returns in later runs. Known failures still count as failed.</source>
        <translation>マークは以降の実行にも引き継がれます。既知の失敗も失敗として数えられます。</translation>
    </message>
    <message>
        <source>The web address of a bug report</source>
        <translation>バグレポートの URL</translation>
    </message>
    <message>
        <source>&amp;Remove Mark</source>
        <translation>マークを解除(&amp;R)</translation>
    </message>
    <message>
        <source>Mark:</source>
        <translation>対象:</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>メモ(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>担当者(&amp;O):</translation>
    </message>
    <message>
        <source>&amp;Link:</source>
        <translation>リンク(&amp;L):</translation>
    </message>
    <message>
        <source>S&amp;hare with the team, in known-issues.json</source>
        <translation>known-issues.json でチームと共有(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Expires after</source>
        <translation>有効期限(&amp;E)</translation>
    </message>
    <message numerus="yes">
        <source>Every failure with these %Ln &amp;cause(s)</source>
        <translation>
            <numerusform>これら %Ln 件の原因によるすべての失敗(&amp;C)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these %Ln &amp;test(s)</source>
        <translation>
            <numerusform>これら %Ln 件のテストのみ(&amp;T)</numerusform>
        </translation>
    </message>
    <message>
        <source>Every failure that matches the se&amp;arch</source>
        <translation>検索に一致するすべての失敗(&amp;A)</translation>
    </message>
    <message>
        <source>To share marks, choose your checkout in the preferences.</source>
        <translation>マークを共有するには、設定で作業コピーを選択してください。</translation>
    </message>
    <message>
        <source>Expiry date</source>
        <translation>有効期限の日付</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… 他 %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::OutcomeFilterButton</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>失敗 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>新規 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln flaky</source>
        <translation>
            <numerusform>不安定 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>スキップ %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>成功 %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: click to show only these</source>
        <translation>%1: クリックしてこれらのみ表示</translation>
    </message>
</context>
<context>
    <name>assay::PreferenceActions</name>
    <message>
        <source>Choose Your Checkout</source>
        <translation>作業コピーの選択</translation>
    </message>
</context>
<context>
    <name>assay::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose Your Checkout</source>
        <translation>作業コピーの選択</translation>
    </message>
    <message>
        <source>&amp;Checkout:</source>
        <translation>作業コピー(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Appearance:</source>
        <translation>外観(&amp;A):</translation>
    </message>
    <message>
        <source>Your copy of the sources. Stack frames and coverage show their code from it.</source>
        <translation>手元のソースコードです。スタックフレームとカバレッジのコード表示に使われます。</translation>
    </message>
    <message>
        <source>&amp;Editor:</source>
        <translation>エディター(&amp;E):</translation>
    </message>
    <message>
        <source>The command that opens {file} at {line}. It runs without a shell.</source>
        <translation>{file} を {line} 行目で開くコマンドです。シェルを介さずに実行されます。</translation>
    </message>
    <message>
        <source>&amp;Record the runs that I open</source>
        <translation>開いた実行を記録する(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Include my private notes in reports and copied text</source>
        <translation>個人のメモをレポートとコピーしたテキストに含める(&amp;I)</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>History:</source>
        <translation>履歴:</translation>
    </message>
    <message>
        <source>&amp;Size limit:</source>
        <translation>サイズの上限(&amp;S):</translation>
    </message>
    <message>
        <source>The details of the oldest runs are removed first. Pinned runs are never removed.</source>
        <translation>古い実行の詳細から順に削除されます。固定した実行は削除されません。</translation>
    </message>
    <message>
        <source>Notes:</source>
        <translation>メモ:</translation>
    </message>
</context>
<context>
    <name>assay::PreviewPanel</name>
    <message>
        <source>About the file</source>
        <translation>ファイルについて</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>ファイルのテキスト</translation>
    </message>
    <message>
        <source>Open in a window</source>
        <translation>ウィンドウで開く</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Play Video</source>
        <translation>動画を再生</translation>
    </message>
    <message>
        <source>Save Trace…</source>
        <translation>トレースを保存…</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>コマンドをコピーしました。</translation>
    </message>
    <message>
        <source>%1, %2 × %3 pixels</source>
        <translation>%1、%2 × %3 ピクセル</translation>
    </message>
    <message>
        <source>Assay looked here:</source>
        <translation>検索した場所:</translation>
    </message>
    <message>
        <source>This file could not be read as a video.</source>
        <translation>このファイルを動画として読み込めませんでした。</translation>
    </message>
    <message>
        <source>No video player is configured on this system.</source>
        <translation>このシステムには動画プレーヤーが設定されていません。</translation>
    </message>
    <message>
        <source>Show its directory</source>
        <translation>フォルダーを表示</translation>
    </message>
</context>
<context>
    <name>assay::ProblemModel</name>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>assay::ProblemPanel</name>
    <message>
        <source>Hide the problems</source>
        <translation>問題を非表示</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>問題 %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::PropertiesTab</name>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始日時</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>テストファイル</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>エディターで開く</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>ブランチ</translation>
    </message>
    <message>
        <source>Pull request</source>
        <translation>プルリクエスト</translation>
    </message>
    <message>
        <source>CI artifact</source>
        <translation>CI アーティファクト</translation>
    </message>
    <message>
        <source>Result file</source>
        <translation>結果ファイル</translation>
    </message>
    <message>
        <source>Properties of the suite</source>
        <translation>スイートのプロパティ</translation>
    </message>
    <message>
        <source>Suite started</source>
        <translation>スイートの開始</translation>
    </message>
    <message>
        <source>Run page</source>
        <translation>実行のページ</translation>
    </message>
</context>
<context>
    <name>assay::RunDelegate</name>
    <message>
        <source>base</source>
        <translation>基準</translation>
    </message>
</context>
<context>
    <name>assay::RunListModel</name>
    <message>
        <source>%1 (the baseline)</source>
        <translation>%1 (ベースライン)</translation>
    </message>
</context>
<context>
    <name>assay::RunSelector</name>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>ベースライン</translation>
    </message>
    <message>
        <source>against</source>
        <translation>比較元</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>assay::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search names, messages and logs   /</source>
        <translation>名前、メッセージ、ログを検索   /</translation>
    </message>
    <message>
        <source>Words match names, then messages, traces and logs.
Narrow with is:new, suite:api, time:&gt;2s, &quot;a phrase&quot;, -word or /regex/.
Ctrl+Space lists the fields.</source>
        <translation>語句は名前、次にメッセージ、トレース、ログから検索されます。
is:new、suite:api、time:&gt;2s、&quot;フレーズ&quot;、-語句、/正規表現/ で絞り込めます。
Ctrl+Space でフィールドを一覧表示します。</translation>
    </message>
    <message>
        <source>List the search fields</source>
        <translation>検索フィールドを一覧表示</translation>
    </message>
</context>
<context>
    <name>assay::ShortcutDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>In a list</source>
        <translation>一覧</translation>
    </message>
    <message>
        <source>Close or open a group</source>
        <translation>グループの折りたたみと展開</translation>
    </message>
    <message>
        <source>Read the test</source>
        <translation>テストの詳細へ移動</translation>
    </message>
    <message>
        <source>Clear the search and the filters</source>
        <translation>検索とフィルターをクリア</translation>
    </message>
    <message>
        <source>Context menu</source>
        <translation>コンテキストメニュー</translation>
    </message>
    <message>
        <source>In a stack trace</source>
        <translation>スタックトレース</translation>
    </message>
    <message>
        <source>Choose and follow a link</source>
        <translation>リンクを選択して開く</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>一覧に戻る</translation>
    </message>
    <message>
        <source>In a log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Next or previous match</source>
        <translation>次または前の一致</translation>
    </message>
    <message>
        <source>Match case, regular expression</source>
        <translation>大文字小文字の区別、正規表現</translation>
    </message>
    <message>
        <source>Only matching lines</source>
        <translation>一致する行のみ</translation>
    </message>
    <message>
        <source>First error, then the next</source>
        <translation>最初のエラー、続けて次のエラーへ</translation>
    </message>
    <message>
        <source>Wrap lines</source>
        <translation>行を折り返す</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Choose a bar</source>
        <translation>バーを選択</translation>
    </message>
    <message>
        <source>Show its tests</source>
        <translation>そのテストを表示</translation>
    </message>
    <message>
        <source>Zoom the timeline</source>
        <translation>タイムラインをズーム</translation>
    </message>
</context>
<context>
    <name>assay::Sidebar</name>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>Rename, split, merge or close runs</source>
        <translation>実行の名前変更、分割、結合、クローズ</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Use as &amp;Baseline</source>
        <translation>ベースラインに設定(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Split into Several Runs</source>
        <translation>複数の実行に分割(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Merge with the Run Before</source>
        <translation>前の実行と結合(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Merge the Selected Runs</source>
        <translation>選択した実行を結合(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Close Run</source>
        <translation>実行を閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close the Selected Runs</source>
        <translation>選択した実行を閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Undo All Changes to Runs</source>
        <translation>実行への変更をすべて元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>実行の名前を変更</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>failed/all</source>
        <translation>失敗/全体</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>failed/all · time</source>
        <translation>失敗/全体 · 時間</translation>
    </message>
    <message>
        <source>&amp;Why Is This One Run?</source>
        <translation>1 つの実行である理由(&amp;W)</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln file(s).</source>
        <translation>
            <numerusform>%1 には %Ln 個のファイルがあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run Grouping</source>
        <translation>実行のグループ化</translation>
    </message>
</context>
<context>
    <name>assay::SlowestList</name>
    <message>
        <source>Slowest tests</source>
        <translation>遅いテスト</translation>
    </message>
    <message>
        <source>Slowest suites</source>
        <translation>遅いスイート</translation>
    </message>
</context>
<context>
    <name>assay::SlowestModel</name>
    <message>
        <source>%1, took %2</source>
        <translation>%1、所要時間 %2</translation>
    </message>
</context>
<context>
    <name>assay::SourceModel</name>
    <message>
        <source>Line %1 never ran</source>
        <translation>%1 行目は未実行</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 ran, but took only %2 of %Ln branch(es)</source>
        <translation>
            <numerusform>%1 行目は実行済み (分岐は %Ln 個中 %2 個のみ通過)</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 ran</source>
        <translation>%1 行目は実行済み</translation>
    </message>
</context>
<context>
    <name>assay::SourcePanel</name>
    <message>
        <source>Choose Checkout…</source>
        <translation>作業コピーを選択…</translation>
    </message>
    <message>
        <source>Previous Gap</source>
        <translation>前の未カバー</translation>
    </message>
    <message>
        <source>Next Gap</source>
        <translation>次の未カバー</translation>
    </message>
    <message>
        <source>Go to the previous lines that are not wholly covered (P)</source>
        <translation>カバーが不完全な前の行へ移動 (P)</translation>
    </message>
    <message>
        <source>Go to the next lines that are not wholly covered (N)</source>
        <translation>カバーが不完全な次の行へ移動 (N)</translation>
    </message>
    <message>
        <source>Choose your checkout to see the source.</source>
        <translation>ソースを表示するには作業コピーを選択してください。</translation>
    </message>
    <message>
        <source>Looking through your checkout…</source>
        <translation>作業コピーを検索中…</translation>
    </message>
    <message>
        <source>Your checkout has no one readable file that matches this path.</source>
        <translation>このパスに一致する読み込み可能なファイルを作業コピー内で特定できません。</translation>
    </message>
    <message>
        <source>This file is shorter than the one that was measured, so the marks may be on the wrong lines.</source>
        <translation>このファイルは計測時より短いため、マークの行がずれている可能性があります。</translation>
    </message>
    <message>
        <source>Every line ran.</source>
        <translation>すべての行が実行されました。</translation>
    </message>
    <message>
        <source>Missed lines: %1</source>
        <translation>未実行の行: %1</translation>
    </message>
</context>
<context>
    <name>assay::SourceTable</name>
    <message>
        <source>Source with coverage</source>
        <translation>カバレッジ付きのソース</translation>
    </message>
    <message>
        <source>N and P go to the next and previous gap; Enter opens the line in your editor.</source>
        <translation>N と P で次と前の未カバー箇所へ移動し、Enter キーでその行をエディターで開きます。</translation>
    </message>
</context>
<context>
    <name>assay::SpansTab</name>
    <message>
        <source>Spans</source>
        <translation>スパン</translation>
    </message>
    <message>
        <source>About the selected span</source>
        <translation>選択中のスパンについて</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>スパン</translation>
    </message>
    <message>
        <source>Starts after</source>
        <translation>開始オフセット</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
</context>
<context>
    <name>assay::StatusLine</name>
    <message>
        <source>Loading</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>実行 %Ln 回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln ファイル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>結果 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>watching for changes</source>
        <translation>変更を監視中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier run(s)</source>
        <translation>
            <numerusform>以前の実行 %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::StepsTab</name>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>About the selected step</source>
        <translation>選択中のステップについて</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
</context>
<context>
    <name>assay::TestActions</name>
    <message>
        <source>&amp;Test</source>
        <translation>テスト(&amp;T)</translation>
    </message>
    <message>
        <source>Copy &amp;Name</source>
        <translation>名前をコピー(&amp;N)</translation>
    </message>
    <message>
        <source>Copied the name.</source>
        <translation>名前をコピーしました。</translation>
    </message>
    <message>
        <source>Copy Failure as &amp;Markdown</source>
        <translation>失敗を Markdown でコピー(&amp;M)</translation>
    </message>
    <message>
        <source>Copied the failure as Markdown.</source>
        <translation>失敗を Markdown でコピーしました。</translation>
    </message>
    <message>
        <source>Copy &amp;Re-run Command</source>
        <translation>再実行コマンドをコピー(&amp;R)</translation>
    </message>
    <message>
        <source>Copied a command for %1.</source>
        <translation>%1 用のコマンドをコピーしました。</translation>
    </message>
    <message>
        <source>Copy Re-run Command &amp;For</source>
        <translation>ランナーを選んで再実行コマンドをコピー(&amp;F)</translation>
    </message>
    <message>
        <source>Show Same &amp;Cause</source>
        <translation>同じ原因を表示(&amp;C)</translation>
    </message>
    <message>
        <source>Mark as &amp;Known…</source>
        <translation>既知としてマーク(&amp;K)…</translation>
    </message>
    <message>
        <source>The runner is unknown. Choose one under Copy Re-run Command For.</source>
        <translation>ランナーが不明です。「ランナーを選んで再実行コマンドをコピー」から選択してください。</translation>
    </message>
    <message>
        <source>There is nothing to copy for these tests.</source>
        <translation>これらのテストにはコピーできる内容がありません。</translation>
    </message>
</context>
<context>
    <name>assay::TestListModel</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Expanded group</source>
        <translation>展開されたグループ</translation>
    </message>
    <message>
        <source>Collapsed group</source>
        <translation>折りたたまれたグループ</translation>
    </message>
</context>
<context>
    <name>assay::TestLogPane</name>
    <message>
        <source>Result on the left</source>
        <translation>左側の結果</translation>
    </message>
    <message>
        <source>Result on the right</source>
        <translation>右側の結果</translation>
    </message>
    <message>
        <source>This test has no log of its own. This is its suite&apos;s.</source>
        <translation>固有のログがないため、スイートのログを表示しています。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Suite output</source>
        <translation>スイートの出力</translation>
    </message>
    <message>
        <source>Suite errors</source>
        <translation>スイートのエラー</translation>
    </message>
    <message>
        <source>Attempt %1 has no log of its own. This is the test&apos;s.</source>
        <translation>試行 %1 に固有のログがないため、テストのログを表示しています。</translation>
    </message>
    <message>
        <source>This is the log of attempt %1.</source>
        <translation>試行 %1 のログです。</translation>
    </message>
</context>
<context>
    <name>assay::TestTreeModel</name>
    <message numerus="yes">
        <source>%Ln more, in the list</source>
        <translation>
            <numerusform>他 %Ln 件は一覧に表示</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TestTreeView</name>
    <message>
        <source>Test tree</source>
        <translation>テストツリー</translation>
    </message>
</context>
<context>
    <name>assay::TestsPane</name>
    <message>
        <source>&amp;Group By</source>
        <translation>グループ化(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sort By</source>
        <translation>並べ替え(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>列(&amp;O)</translation>
    </message>
    <message>
        <source>Group, sort and choose columns</source>
        <translation>グループ化、並べ替え、列の選択</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Suite</source>
        <translation>スイート</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>assay::TextPanel</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
</context>
<context>
    <name>assay::TimelineChart</name>
    <message>
        <source>Timeline of tests</source>
        <translation>テストのタイムライン</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>The arrow keys go from test to test, plus and minus zoom, and Enter shows the test.</source>
        <translation>矢印キーでテスト間を移動、+ と - でズーム、Enter キーでテストを表示します。</translation>
    </message>
    <message>
        <source>Running at %1</source>
        <translation>%1 の時点で実行中</translation>
    </message>
    <message>
        <source>Started at %1 and took %2</source>
        <translation>%1 に開始、所要時間 %2</translation>
    </message>
    <message>
        <source>Unnamed agent</source>
        <translation>名前のないエージェント</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s)</source>
        <translation>
            <numerusform>テスト %Ln 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TimingComparisonModel</name>
    <message>
        <source>(no name)</source>
        <translation>(名前なし)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>ベースライン</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>この実行</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>増減</translation>
    </message>
</context>
<context>
    <name>assay::TimingComparisonPage</name>
    <message>
        <source>Compare by</source>
        <translation>比較の単位</translation>
    </message>
    <message>
        <source>By package</source>
        <translation>パッケージ別</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>クラス別</translation>
    </message>
    <message>
        <source>By test</source>
        <translation>テスト別</translation>
    </message>
    <message>
        <source>Durations against the baseline</source>
        <translation>ベースラインとの所要時間の比較</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>比較対象なし</translation>
    </message>
    <message>
        <source>Open an earlier run in which the same tests passed to see what became slower or faster.</source>
        <translation>同じテストが成功した以前の実行を開くと、遅くなったものと速くなったものが分かります。</translation>
    </message>
    <message>
        <source>Tests that passed in both runs took %1, and %2 in %3.</source>
        <translation>両方の実行で成功したテストの所要時間は %1 で、%3 では %2 でした。</translation>
    </message>
</context>
<context>
    <name>assay::TimingPane</name>
    <message>
        <source>Timing</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Timing views</source>
        <translation>時間のビュー</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>No durations</source>
        <translation>所要時間の情報なし</translation>
    </message>
    <message>
        <source>Open results that say how long their tests took to see where the time goes.</source>
        <translation>所要時間が記録された結果を開くと、どこに時間がかかっているかを確認できます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) took %1 in all</source>
        <translation>
            <numerusform>テスト %Ln 件で合計 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Median %1, 95th percentile %2. Bars count tests by duration, failures in red.</source>
        <translation>中央値 %1、95 パーセンタイル %2。バーは所要時間別のテスト数で、赤は失敗です。</translation>
    </message>
    <message>
        <source>Only suites have durations</source>
        <translation>所要時間はスイート単位のみ</translation>
    </message>
    <message>
        <source>These files do not say how long each test took.</source>
        <translation>これらのファイルにはテストごとの所要時間がありません。</translation>
    </message>
    <message>
        <source>No start times</source>
        <translation>開始時刻の情報なし</translation>
    </message>
    <message>
        <source>The timeline needs results that say when each test or suite started, as TRX, NUnit 3, TUnit and Allure files do.</source>
        <translation>タイムラインには、TRX、NUnit 3、TUnit、Allure のように、テストやスイートの開始時刻が記録された結果が必要です。</translation>
    </message>
    <message>
        <source>Ctrl+wheel to zoom, drag to pan.</source>
        <translation>Ctrl+ホイールでズーム、ドラッグで移動。</translation>
    </message>
    <message>
        <source>Tests without a start time show as their suite.</source>
        <translation>開始時刻のないテストはスイートとして表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) could not be placed.</source>
        <translation>
            <numerusform>%Ln 件のテストは配置できませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Against baseline</source>
        <translation>ベースラインと比較</translation>
    </message>
    <message>
        <source>Show the entire run</source>
        <translation>実行全体を表示</translation>
    </message>
</context>
<context>
    <name>assay::TokenDialog</name>
    <message>
        <source>Enter a Token</source>
        <translation>トークンの入力</translation>
    </message>
    <message>
        <source>%1 rejected the token that you entered.</source>
        <translation>入力したトークンは %1 に拒否されました。</translation>
    </message>
    <message>
        <source>%1 needs a token to read this run.</source>
        <translation>%1 でこの実行を読み取るにはトークンが必要です。</translation>
    </message>
    <message>
        <source>Required permissions: %1</source>
        <translation>必要な権限: %1</translation>
    </message>
    <message>
        <source>&amp;User name:</source>
        <translation>ユーザー名(&amp;U):</translation>
    </message>
    <message>
        <source>&amp;Token:</source>
        <translation>トークン(&amp;T):</translation>
    </message>
    <message>
        <source>Assay keeps the token in the system&apos;s keychain, and sends it to this service only.</source>
        <translation>Assay はトークンをシステムのキーチェーンに保存し、このサービスにのみ送信します。</translation>
    </message>
</context>
<context>
    <name>assay::TraceWriter</name>
    <message numerus="yes">
        <source>%Ln library frame(s)</source>
        <translation>
            <numerusform>ライブラリのフレーム %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>他 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>エディターで開く</translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s) in the full trace</source>
        <translation>
            <numerusform>… トレース全体にはあと %Ln 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assay::TrendChart</name>
    <message>
        <source>Trend of outcomes and duration by run</source>
        <translation>実行ごとの結果と所要時間の推移</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln run(s) had failures.</source>
        <translation>
            <numerusform>%Ln 回中 %1 回の実行で失敗がありました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (current run)</source>
        <translation>%1 (現在の実行)</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (ベースライン)</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>所要時間 %1</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>current</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>ベースライン</translation>
    </message>
</context>
<context>
    <name>assay::VerdictBar</name>
    <message>
        <source>%1 failed of %2</source>
        <translation>%2 件中 %1 件が失敗</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) passed</source>
        <translation>
            <numerusform>%Ln 件のテストが成功</numerusform>
        </translation>
    </message>
    <message>
        <source>Every test was skipped</source>
        <translation>すべてのテストがスキップされました</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>テストなし</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>途中経過</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s), %1 new</source>
        <translation>
            <numerusform>原因 %Ln 件、うち新規 %1 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cause(s)</source>
        <translation>
            <numerusform>原因 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Search for %1</source>
        <translation>%1 を検索</translation>
    </message>
    <message>
        <source>An excerpt from the history</source>
        <translation>履歴からの抜粋</translation>
    </message>
    <message>
        <source>From the history</source>
        <translation>履歴から</translation>
    </message>
</context>
<context>
    <name>assay::WelcomePage</name>
    <message>
        <source>Open Folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>Drop test results here</source>
        <translation>ここにテスト結果をドロップ</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>All Stored Runs…</source>
        <translation>保存されたすべての実行…</translation>
    </message>
    <message>
        <source>A directory, a zip or single files, as downloaded from CI. Assay reads JUnit, TRX, NUnit, xUnit.net, TUnit, CTest, Allure and more.</source>
        <translation>フォルダー、zip、個別のファイルを CI の出力のまま開けます。JUnit、TRX、NUnit、xUnit.net、TUnit、CTest、Allure などに対応しています。</translation>
    </message>
</context>
</TS>
