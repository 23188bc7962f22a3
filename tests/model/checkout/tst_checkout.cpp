#include "model/checkout/checkout.h"
#include "model/checkout/editor.h"
#include "model/core/platform.h"
#include "tests/support/results.h"

#include <QTest>

using namespace assay;
using namespace Qt::StringLiterals;

class TestCheckout : public QObject {
    Q_OBJECT

private slots:
    void mapsByLongestSuffix_data()
    {
        QTest::addColumn<QString>("mapped");
        QTest::newRow("/ci/work/shop/api/util.py") << u"api/util.py"_s;
        QTest::newRow("/ci/work/shop/web/util.py") << u"web/util.py"_s;
        QTest::newRow("/ci/vendor/api/util.py") << u"vendor/api/util.py"_s;
        QTest::newRow("D:\\a\\shop\\SRC\\cart.cs") << u"src/Cart.cs"_s;
        QTest::newRow("/ci/web/../api/./util.py") << u"api/util.py"_s;
        QTest::newRow("Cart.cs") << u"src/Cart.cs"_s;
        QTest::newRow("util.py") << QString();
        QTest::newRow("/ci/src/MyCart.cs") << QString();
        QTest::newRow("/ci/node_modules/left/pad.js") << QString();
        QTest::newRow("/") << QString();
    }

    void mapsByLongestSuffix()
    {
        const testing::TemporaryDirectory directory;
        for (const QString &name : {u"api/util.py"_s, u"web/util.py"_s, u"vendor/api/util.py"_s, u"src/Cart.cs"_s,
                                    u"node_modules/left/pad.js"_s})
            directory.writeFile(name, "x");
        QTEST(Checkout(directory.path(), std::stop_token()).findFile(QString::fromUtf8(QTest::currentDataTag())),
              "mapped");
    }

    void rejectsPathsOutsideCheckout()
    {
        const testing::TemporaryDirectory directory;
        directory.writeFile(u"shop/own.py"_s, "one\r\ntwo\n");
        const QString outside = directory.writeFile(u"shop-notes/private.py"_s, "x");
        if (!platform::isWindows) { // There, QFile::link() creates a shortcut.
            QVERIFY(QFile::link(outside, directory.path(u"shop/linked.py"_s)));
            QVERIFY(QFile::link(directory.path(), directory.path(u"shop/loop"_s)));
        }

        const Checkout checkout(directory.path(u"shop"_s), std::stop_token());
        QCOMPARE(checkout.readLines(u"own.py"_s), std::optional(QStringList{u"one"_s, u"two"_s}));
        QCOMPARE(checkout.findFile(outside), QString());
        QVERIFY(!checkout.readLines(u"linked.py"_s));
        QVERIFY(!checkout.readLines(u"../shop-notes/private.py"_s));
        QCOMPARE(Checkout(directory.path(u"missing"_s), std::stop_token()).resolvePath(outside), QString());
    }

    void editorPathRemainsSingleArgument()
    {
        const QString path = u"/src/a b; $(c) \"{line}\" --wait.py"_s;
        const QString nativePath = QDir::toNativeSeparators(path);
        QCOMPARE(buildEditorArguments(u"\"my editor\" -g {file}:{line}"_s, path, 7),
                 QStringList({u"my editor"_s, u"-g"_s, nativePath + u":7"_s}));
        QCOMPARE(buildEditorArguments(u"ed +{line}"_s, path, 0), QStringList({u"ed"_s, u"+1"_s, nativePath}));
        QCOMPARE(buildEditorArguments(u"{file}"_s, path, 1).first(), u"{file}"_s);
        QVERIFY(buildEditorArguments(u"ed {file}"_s, u"--option"_s, 1).isEmpty());
        QVERIFY(buildEditorArguments(u" "_s, path, 1).isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestCheckout)
#include "tst_checkout.moc"
