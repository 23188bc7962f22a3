<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-trx+xml">
    <comment>Visual Studio test results</comment>
    <comment xml:lang="de">Visual-Studio-Testergebnisse</comment>
    <comment xml:lang="ja">Visual Studio テスト結果</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.trx"/>
    <root-XML namespaceURI="http://microsoft.com/schemas/VisualStudio/TeamTest/2010" localName="TestRun"/>
  </mime-type>
  <mime-type type="application/x-tunit-report+json">
    <comment>TUnit test report</comment>
    <comment xml:lang="de">TUnit-Testbericht</comment>
    <comment xml:lang="ja">TUnit テストレポート</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tunit-report.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-junit+xml">
    <comment>JUnit test results</comment>
    <comment xml:lang="de">JUnit-Testergebnisse</comment>
    <comment xml:lang="ja">JUnit テスト結果</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.junit.xml" weight="60"/>
    <glob pattern="junit.xml" weight="60"/>
  </mime-type>
</mime-info>
