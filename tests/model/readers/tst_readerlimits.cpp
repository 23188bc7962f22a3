#include "model/presentation/diagnostictext.h"
#include "model/readers/common/builder.h"
#include "tests/support/readfile.h"

#include <QTest>

#include <atomic>
#include <cstdlib>
#include <limits>
#include <new>

using namespace assay;
using namespace assay::testing;

namespace {

std::atomic<size_t> maxAllocationBytes = std::numeric_limits<size_t>::max();

} // namespace

// The replacement allocator lets a test make large allocations fail.
void *operator new(size_t size, const std::nothrow_t &) noexcept
{
    return size > maxAllocationBytes ? nullptr : std::malloc(size == 0 ? 1 : size);
}

void *operator new(size_t size)
{
    if (void *memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void *memory) noexcept
{
    std::free(memory);
}

void operator delete(void *memory, size_t) noexcept
{
    std::free(memory);
}

class ReaderLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }
    void rejectsTooManyRecords();
    void rejectsDenseJson();
    void ignoresCommasInJsonStrings();
    void reportsAllocationFailure_data();
    void reportsAllocationFailure();
};

void ReaderLimitsTest::rejectsTooManyRecords()
{
    const ResultFilePtr file =
        readBytes("TAP version 14\n" + QByteArray("ok\n").repeated(maxRecordsPerFile + 10), QStringLiteral("a.tap"));
    QCOMPARE(file->tests.size(), 0);
    QCOMPARE(file->problems.size(), 1);
    QVERIFY(formatDiagnostic(file->problems[0].diagnostic).contains(u"2,000,000"));
}

void ReaderLimitsTest::rejectsDenseJson()
{
    const ResultFilePtr file = readBytes("a stray \" quote\n{\"reportFormat\":\"CTRF\",\"extra\":[" +
                                             QByteArray("0,").repeated(10'000'001) + "0]}",
                                         QStringLiteral("a.json"));
    QCOMPARE(formatFileOutline(file), "!");
    QVERIFY(formatDiagnostic(file->problems[0].diagnostic).contains(u"10,000,000"));
}

void ReaderLimitsTest::ignoresCommasInJsonStrings()
{
    const QByteArray json = "{\"reportFormat\":\"CTRF\",\"extra\":\"\\\"" + QByteArray(10'000'001, ',') + "\"}";
    QCOMPARE(formatFileOutline(readBytes(json, QStringLiteral("a.json"))), "");
}

void ReaderLimitsTest::reportsAllocationFailure_data()
{
    QTest::addColumn<QByteArray>("bytes");
    constexpr int count = 40'000;
    QTest::newRow("a.tap") << QByteArray("TAP version 14\n" + QByteArray("ok\n").repeated(count));
    QTest::newRow("a.xml") << QByteArray("<testsuite>" + QByteArray("<testcase name='a'/>").repeated(count));
    QTest::newRow("a.json") << QByteArray("{\"reportFormat\":\"CTRF\",\"results\":{\"tests\":[" +
                                          QByteArray("{},").repeated(count) + "{}]}}");
}

void ReaderLimitsTest::reportsAllocationFailure()
{
    QFETCH(const QByteArray, bytes);
    const QString name = QString::fromUtf8(QTest::currentDataTag());
    maxAllocationBytes = size_t(1) << 20;
    const ResultFilePtr file = readBytes(bytes, name);
    maxAllocationBytes = std::numeric_limits<size_t>::max();
    QCOMPARE(formatFileOutline(file), "!");
    QVERIFY(file->problems[0].path.endsWith(name));
    QVERIFY(formatDiagnostic(file->problems[0].diagnostic).contains(u"memory"));
}

QTEST_GUILESS_MAIN(ReaderLimitsTest)
#include "tst_readerlimits.moc"
