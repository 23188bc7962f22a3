#include "detailfixture.h"
#include "model/presentation/attachments/attachmentcontent.h"
#include "views/panes/detail/imageview.h"
#include "views/panes/detail/rowlist.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

using namespace assay;
using namespace Qt::StringLiterals;
using testing::DetailFixture;

namespace {

QByteArray encodeImage(QSize size, QColor color, QImage::Format format = QImage::Format_RGB32)
{
    QImage image(size, format);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

/// Loads Playwright's JSON report, with the images of the comparison in the final attempt of "looks right".
void loadPlaywrightRun(DetailFixture &fixture, const char *testName)
{
    QFile report(testing::getFixturePath("readers/playwright.json"));
    QVERIFY(report.open(QIODevice::ReadOnly));
    fixture.writeResultFile("results.json", report.readAll());
    fixture.writeResultFile("cart-cart-looks-right-desktop-retry1/cart-expected.png", encodeImage({200, 60}, Qt::blue));
    fixture.writeResultFile("cart-cart-looks-right-desktop-retry1/cart-actual.png", encodeImage({200, 60}, Qt::green));
    fixture.writeResultFile("cart-cart-looks-right-desktop-retry1/cart-diff.png", encodeImage({200, 60}, Qt::red));
    fixture.loadAndSelect(testName);
}

void loadAttachment(DetailFixture &fixture, const char *name, const QByteArray &content)
{
    fixture.writeResultFile(name, content);
    fixture.loadTestCase("<system-out>[[ATTACHMENT|" + QByteArray(name) + "]]</system-out>");
    fixture.clickTab("Files (1)");
}

int countPixels(const ImageView &view, QColor color)
{
    const QImage image = view.viewport()->grab().toImage();
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == color.rgb() ? 1 : 0;
    }
    return count;
}

QPushButton *findVisibleButton(const QWidget &parent, const QString &text)
{
    for (QPushButton *button : parent.findChildren<QPushButton *>()) {
        if (button->text() == text && button->isVisible())
            return button;
    }
    return nullptr;
}

} // namespace

/// Tests how the evidence of an end-to-end failure is selected and shown.
class EvidenceTest : public QObject {
    Q_OBJECT

public slots:
    void onUrlOpened(const QUrl &url) { m_openedUrl = url; }

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler(u"file"_s, this, "onUrlOpened"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler(u"file"_s); }

    void combinesComparisonImagesWithinOneAttempt()
    {
        const Attachment attachments[] = {{"b.verified.png"},
                                          {"b.received.png"},
                                          {"a-expected.png", {}, {}, {}, 0},
                                          {"a-actual.png"},
                                          {"c-expected.txt"},
                                          {"c-actual.txt"},
                                          {{}, "expected", "image/png"},
                                          {{}, "actual", "image/png"},
                                          {{}, "diff", "image/png"}};
        const std::vector<AttachmentItem> items = groupAttachments(attachments, 1);
        QStringList titles;
        for (const AttachmentItem &item : items)
            titles.append(formatItemTitle(item) + (item.expected ? u"+e"_s : QString()) +
                          (item.difference ? u"+d"_s : QString()));
        QCOMPARE(titles.join(u' '), u"a-expected.png b+e a-actual.png c-expected.txt c-actual.txt actual+e+d"_s);
        QCOMPARE(findEvidence(items, 0), 0U);
        QCOMPARE(findEvidence(items, 1), 1U);
    }

    void findsFatalStepAmongCaughtFailures()
    {
        const Step steps[] = {{"try", {}, 0, 0, Outcome::Passed},   {"caught", {}, 0, 1, Outcome::Failed},
                              {"pay", {}, 0, 0, Outcome::Failed},   {"poll", {}, 0, 1, Outcome::Failed},
                              {"click", {}, 0, 1, Outcome::Failed}, {"cleanup", {}, 0, 0, Outcome::Failed}};
        QCOMPARE(formatFailedStep(steps), u"pay › click"_s);
        QCOMPARE(formatFailedStep(std::span(steps).first(2)), QString());
    }

    void namesHashedAttachmentAfterItsTitle()
    {
        QCOMPARE(suggestSaveName({"data/eb05325270171f23d630040a215090abdaaac11d.zip", "trace"}), u"trace.zip"_s);
        QCOMPARE(suggestSaveName({"out/video.webm", "recording"}), u"video.webm"_s);
        QCOMPARE(suggestSaveName({{}, "request", "application/json"}), u"request.json"_s);
    }

    void opensOnComparisonGroupedByAttempt()
    {
        DetailFixture fixture;
        loadPlaywrightRun(fixture, "cart › looks right");
        QVERIFY(fixture.formatTabTitles().contains(u"Files (14)*"));
        auto &list = fixture.findWidget<RowList>("Files");
        const QAbstractItemModelTester tester(list.model());
        QCOMPARE(list.model()->index(0, 0).data().toString(), u"Attempt 1"_s);
        QCOMPARE(list.currentIndex().data().toString(), u"cart"_s);
        QCOMPARE(list.model()->index(list.currentIndex().row() - 1, 0).data().toString(), u"Attempt 2"_s);

        auto &view = fixture.findWidget<ImageView>("Image");
        QTRY_VERIFY(view.images().isComparison());
        QVERIFY(countPixels(view, Qt::blue) > 0);
        QCOMPARE(countPixels(view, Qt::green), countPixels(view, Qt::blue));
        QCOMPARE(countPixels(view, Qt::red), countPixels(view, Qt::blue));

        QTest::keyClick(&fixture.findWidget<QComboBox>("Comparison mode"), Qt::Key_Down);
        QCOMPARE(view.mode(), ImageView::Mode::Slider);
        QCOMPARE(countPixels(view, Qt::red), 0);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {view.viewport()->width() / 2 + 50, 40});
        QVERIFY(countPixels(view, Qt::blue) > 2 * countPixels(view, Qt::green));
        for (int step = 0; step < 20; ++step)
            QTest::keyClick(&view, Qt::Key_Left);
        QCOMPARE(countPixels(view, Qt::blue), 0);

        for (int step = 0; step < 6; ++step)
            QTest::mouseClick(&fixture.findWidget<QAbstractButton>("Zoom in"), Qt::LeftButton);
        QCOMPARE(view.scale(), 8.0);
        QVERIFY(view.horizontalScrollBar()->maximum() > 0);
        QTest::keyClick(&view, Qt::Key_0);
        QCOMPARE(view.horizontalScrollBar()->maximum(), 0);
    }

    void showsFailedStepOfJUnitReport()
    {
        DetailFixture fixture;
        QFile report(testing::getFixturePath("secondformats/playwright-junit.xml"));
        QVERIFY(report.open(QIODevice::ReadOnly));
        fixture.writeResultFile("junit.xml", report.readAll());
        fixture.loadAndSelect("cart › looks right");
        QVERIFY(std::ranges::any_of(fixture.pane.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text() == u"Failed step: Expect \"toHaveScreenshot(cart.png)\"";
        }));
    }

    void playsVideoUnderExtensionOfItsContent()
    {
        DetailFixture fixture;
        const QByteArray video = "\x1A\x45\xDF\xA3\x9F\x42\x82\x84webm";
        loadAttachment(fixture, "movie.desktop", video);
        QTRY_VERIFY(findVisibleButton(fixture.pane, u"Play Video"_s));
        QVERIFY(m_openedUrl.isEmpty());
        QTest::mouseClick(findVisibleButton(fixture.pane, u"Play Video"_s), Qt::LeftButton);
        QTRY_VERIFY(m_openedUrl.path().endsWith(u".webm"));
        QFile copy(std::exchange(m_openedUrl, {}).toLocalFile());
        QVERIFY(copy.open(QIODevice::ReadOnly) && !copy.permissions().testFlag(QFile::ExeUser));
        QCOMPARE(copy.readAll(), video);
    }

    void showsScriptWithVideoNameAsText()
    {
        QVERIFY(detectVideoExtension("#!/ ftypisom").empty());
        DetailFixture fixture;
        loadAttachment(fixture, "video.webm", "#!/bin/sh");
        QTRY_COMPARE(fixture.findWidget<LogView>("Text of the file").visibleText(), u"#!/bin/sh"_s);
        QVERIFY(!findVisibleButton(fixture.pane, u"Play Video"_s));
    }

    void omitsUnsafePathFromTraceCommand()
    {
        DetailFixture fixture;
        loadAttachment(fixture, "$(id).zip", QByteArray("PK\x03\x04\0test.trace", 15));
        QTRY_VERIFY(findVisibleButton(fixture.pane, u"Copy Command"_s));
        QTest::mouseClick(findVisibleButton(fixture.pane, u"Copy Command"_s), Qt::LeftButton);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"npx playwright show-trace trace.zip"_s);
    }

    void appliesExifRotation()
    {
        QBuffer jpeg;
        QImage image(40, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(&jpeg, "jpeg"));
        const QByteArray orientation =
            QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
        DetailFixture fixture;
        loadAttachment(fixture, "photo.jpg", QByteArray(jpeg.data()).insert(2, orientation));
        QTRY_COMPARE(fixture.findWidget<ImageView>("Image").images().actual.image.size(), QSize(20, 40));
    }

    void decodesLargeSixteenBitPng()
    {
        const QSize size(4200, 4100); // The image exceeds Qt's default allocation limit of 128 MiB.
        DetailFixture fixture;
        loadAttachment(fixture, "deep.png", encodeImage(size, Qt::black, QImage::Format_RGBA64));
        QTRY_COMPARE_WITH_TIMEOUT(fixture.findWidget<ImageView>("Image").images().actual.image.size(), size, 60'000);
    }

    void decodesUtf16WithByteOrderMark()
    {
        QCOMPARE(decodeAttachmentText(std::string_view("\xFF\xFEo\0k\0", 6)).value_or(""), "ok");
        QCOMPARE(decodeAttachmentText(std::string_view("\xFE\xFF\0o\0k", 6)).value_or(""), "ok");
        QVERIFY(!decodeAttachmentText(std::string_view("MZ\0\0", 4)));
    }

private:
    QUrl m_openedUrl;
};

QTEST_MAIN(EvidenceTest)
#include "tst_evidence.moc"
