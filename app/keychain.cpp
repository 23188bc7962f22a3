// assay-keychain reads and writes Assay's tokens in the system's keychain. It is a separate program, so that assay
// itself does not load the keychain's libraries at startup.
//
// "assay-keychain read ACCOUNT" prints the token. "assay-keychain write ACCOUNT" stores its standard input.

#include <QCoreApplication>
#include <QFile>

#include <qt6keychain/keychain.h>

#include <cstdio>

namespace {

/// Runs `job` for the entry `account`. Returns false if it fails.
bool runKeychainJob(QKeychain::Job &job, const QString &account)
{
    job.setAutoDelete(false);
#ifdef Q_OS_WIN
    // QtKeychain names a Windows credential after its key alone, which another program could use for the same host.
    job.setKey(job.service() + u':' + account);
#else
    job.setKey(account);
#endif
    QObject::connect(&job, &QKeychain::Job::finished, &job, &QCoreApplication::quit, Qt::QueuedConnection);
    job.start();
    QCoreApplication::exec();
    if (job.error() != QKeychain::NoError)
        std::fprintf(stderr, "assay-keychain: %s\n", qPrintable(job.errorString()));
    return job.error() == QKeychain::NoError;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString service = QStringLiteral("assay");
    if (arguments.size() == 3 && arguments[1] == u"read") {
        QKeychain::ReadPasswordJob job(service);
        return runKeychainJob(job, arguments[2]) && std::puts(job.textData().toUtf8().constData()) >= 0 ? 0 : 1;
    }
    if (QFile input; arguments.size() == 3 && arguments[1] == u"write" && input.open(stdin, QIODevice::ReadOnly)) {
        QKeychain::WritePasswordJob job(service);
        job.setTextData(QString::fromUtf8(input.readAll()));
        return runKeychainJob(job, arguments[2]) ? 0 : 1;
    }
    std::fputs("usage: assay-keychain read|write ACCOUNT\n", stderr);
    return 2;
}
