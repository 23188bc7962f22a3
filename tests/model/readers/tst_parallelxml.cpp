#include "model/readers/formats/formats.h"
#include "model/readers/xml/parallelxml.h"
#include "tests/support/results.h"

#include <QRandomGenerator>
#include <QTest>

using namespace assay;
using namespace assay::testing;

/// Tests that a document parsed in segments yields the same records as one parsed in a single pass.
class ParallelXmlTest : public QObject {
    Q_OBJECT

private slots:
    void equalsSequentialParsing();
    void declinesUnsupportedDocument_data();
    void declinesUnsupportedDocument();
    void loadsLargeFile_data();
    void loadsLargeFile();
};

namespace {

/// Returns text with the sequences that a segment boundary could split or be mistaken for.
std::string generateContent(QRandomGenerator &random)
{
    static constexpr std::array<Text, 9> fragments{"plain words ",
                                                   "a line\n",
                                                   "a Windows line\r\n",
                                                   "&lt;tag&gt; &#x41;",
                                                   "größer 日本語 ]] ] ",
                                                   "<![CDATA[\n <testcase name='quoted'>\r\n]] >]]>",
                                                   "<!-- a\n <testcase name='commented'/>\n -->",
                                                   "<?target some\n data?>",
                                                   "<b>inline</b>"};
    std::string text;
    for (int count = random.bounded(random.bounded(10) == 0 ? 200 : 6); count > 0; --count)
        text += fragments[random.bounded(int(fragments.size()))];
    return text;
}

std::string generateSuite(QRandomGenerator &random, int depth)
{
    std::string text = "<testsuite name='suite" + std::to_string(random.generate()) + "'>";
    for (int count = random.bounded(30); count > 0; --count) {
        text += random.bounded(2) == 0 ? "\n  " : "";
        if (depth < 3 && random.bounded(10) == 0) {
            text += generateSuite(random, depth + 1);
            continue;
        }
        text += "<testcase name='case > \n" + std::to_string(random.generate()) + "'\n classname='Cart'>";
        if (random.bounded(3) == 0)
            text += "<failure message='a &amp; b'>" + generateContent(random) + "</failure>";
        text += "<system-out>" + generateContent(random) + "</system-out></testcase>";
    }
    return text + "</testsuite>";
}

std::vector<std::string> describeTests(const ResultFile &file)
{
    std::vector<std::string> descriptions;
    for (const Test &test : file.tests) {
        std::string &description = descriptions.emplace_back();
        for (const Text field : {file.suites[test.suite].name, test.name, getOutcomeKey(test.outcome),
                                 test.detail->message, test.detail->stackTrace, test.detail->standardOutput})
            description.append(field).append("|");
    }
    return descriptions;
}

bool parseInSegments(Text document, ResultBuilder &builder, size_t segmentBytes)
{
    Text unread = document;
    const auto read = [&](std::string &bytes, size_t count) {
        bytes += unread.substr(0, count);
        unread.remove_prefix(std::min(count, unread.size()));
    };
    return readXmlInParallel({read, document.size()}, junitFormat, builder, segmentBytes);
}

} // namespace

void ParallelXmlTest::equalsSequentialParsing()
{
    for (quint32 seed = 1; seed <= 150; ++seed) {
        QRandomGenerator random(seed);
        const std::string document = "<?xml version='1.0'?><testsuites>" + generateSuite(random, 0) +
                                     generateSuite(random, 0) + "</testsuites>\n";
        ResultBuilder expected({}, {});
        QVERIFY(readXml(document, junitFormat, expected, [](Text) { return true; }));
        QVERIFY(expected.file().problems.empty());

        ResultBuilder actual({}, {});
        QVERIFY2(parseInSegments(document, actual, size_t(random.bounded(40, 600))), QByteArray::number(seed));
        QVERIFY2(describeTests(actual.file()) == describeTests(expected.file()), QByteArray::number(seed));
    }
}

void ParallelXmlTest::declinesUnsupportedDocument_data()
{
    QTest::addColumn<QByteArray>("document");
    const QByteArray cases = QByteArray("<testcase name='adds'/>\n").repeated(100);
    QTest::newRow("truncated") << QByteArray("<testsuite>" + cases);
    QTest::newRow("truncated in a tag") << QByteArray("<testsuite>" + cases + "<testcase na");
    QTest::newRow("control character") << QByteArray("<testsuite>" + cases + "\x1b" + cases + "</testsuite>");
    QTest::newRow("mismatched end tag") << QByteArray("<testsuite>" + cases + "</testsuites>");
    QTest::newRow("second root") << QByteArray("<testsuite>" + cases + "</testsuite>\n").repeated(2);
    QTest::newRow("DTD") << QByteArray("<!DOCTYPE testsuite [<!ENTITY a 'b'>]><testsuite>" + cases + "</testsuite>");
    QTest::newRow("other format") << QByteArray("<project>" + cases + "</project>");
}

void ParallelXmlTest::declinesUnsupportedDocument()
{
    QFETCH(QByteArray, document);
    for (size_t segmentBytes = 40; segmentBytes < 140; ++segmentBytes) {
        ResultBuilder builder({}, {});
        QVERIFY(!parseInSegments(document.toStdString(), builder, segmentBytes));
    }
}

void ParallelXmlTest::loadsLargeFile_data()
{
    QTest::addColumn<QByteArray>("ending");
    QTest::addColumn<int>("problemCount");
    QTest::newRow("complete") << QByteArray("</testsuite>") << 0;
    QTest::newRow("repairable") << QByteArray("\x1b</testsuite>") << 0;
    QTest::newRow("truncated") << QByteArray() << 1;
}

void ParallelXmlTest::loadsLargeFile()
{
    QFETCH(QByteArray, ending);
    QFETCH(int, problemCount);
    const QByteArray log = QByteArray("INFO the cache was refreshed\n").repeated(300'000);
    const TemporaryDirectory directory;
    directory.writeFile(QStringLiteral("results.xml"),
                        "<testsuite><testcase name='logs'><system-out>" + log +
                            "</system-out></testcase><testcase name='fails'><failure/></testcase>" + ending);

    const SnapshotPtr snapshot = loadTestTriage(directory.path())->analysis->snapshot;

    QCOMPARE(snapshot->totals, (Totals{.passed = 1, .failed = 1}));
    QCOMPARE(std::ssize(snapshot->problems), problemCount);
    QVERIFY(snapshot->detail(RecordId(0)).standardOutput == log.toStdString());
}

QTEST_GUILESS_MAIN(ParallelXmlTest)
#include "tst_parallelxml.moc"
