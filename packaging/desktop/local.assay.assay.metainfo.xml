<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.assay.assay</id>
  <name>Assay</name>
  <summary>Explore the results of test runs</summary>
  <summary xml:lang="de">Ergebnisse von Testläufen untersuchen</summary>
  <summary xml:lang="ja">テスト実行の結果を調べる</summary>
  <developer_name>The Assay authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Drop a CI run's directory or zip on the window to see what broke, why, whether it is new, whether it is flaky, and
      what it logged. Assay works from the files alone, with no server and no network.
    </p>
    <p xml:lang="de">
      Ziehen Sie den Ordner oder das ZIP eines CI-Laufs ins Fenster, um zu sehen, was warum fehlschlug, ob es neu oder
      instabil ist und was im Log steht. Assay arbeitet allein mit den Dateien, ohne Server und ohne Netzwerk.
    </p>
    <p xml:lang="ja">
      CI 実行のフォルダーや zip をウィンドウにドロップすると、何がなぜ失敗したか、新規か、不安定か、ログに何が出力されたかを確認できます。Assay はファイルだけで動作し、サーバーもネットワークも使いません。
    </p>
    <ul>
      <li>Reads JUnit, NUnit, xUnit.net, TRX, CTest, TUnit and other results, and Cobertura, JaCoCo and LCOV coverage</li>
      <li xml:lang="de">Liest Ergebnisse von JUnit, NUnit, xUnit.net, TRX, CTest, TUnit und anderen sowie Abdeckung von Cobertura, JaCoCo und LCOV</li>
      <li xml:lang="ja">JUnit、NUnit、xUnit.net、TRX、CTest、TUnit などの結果と、Cobertura、JaCoCo、LCOV のカバレッジを読み込み</li>
      <li>Groups failures by cause, finds flaky tests, and compares runs and systems</li>
      <li xml:lang="de">Gruppiert Fehlschläge nach Ursache, findet instabile Tests und vergleicht Läufe und Systeme</li>
      <li xml:lang="ja">失敗を原因別にグループ化し、不安定なテストを検出し、実行やシステムを比較</li>
      <li>Exports one self-contained HTML report, Markdown, JSON, JUnit XML or CSV</li>
      <li xml:lang="de">Exportiert einen eigenständigen HTML-Bericht, Markdown, JSON, JUnit-XML oder CSV</li>
      <li xml:lang="ja">単一ファイルの HTML レポート、Markdown、JSON、JUnit XML、CSV にエクスポート</li>
    </ul>
  </description>
  <launchable type="desktop-id">assay.desktop</launchable>
  <provides>
    <binary>assay</binary>
    <mediatype>application/x-trx+xml</mediatype>
    <mediatype>application/x-tunit-report+json</mediatype>
    <mediatype>application/x-junit+xml</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
