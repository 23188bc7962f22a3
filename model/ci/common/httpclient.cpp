#include "httpclient.h"

#include <QDateTime>
#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLoggingCategory>
#include <QMetaEnum>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSslConfiguration>
#include <QUrlQuery>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>

namespace assay::ci {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using enum DiagnosticCode;

namespace {

Q_LOGGING_CATEGORY(httpLog, "assay.ci.http", QtWarningMsg)

constexpr int maxRedirectCount = 10;
constexpr int maxRetryCount = 3;
constexpr int maxPageCount = 1000;
constexpr qsizetype maxJsonBytes = qsizetype(512) << 20;
constexpr std::chrono::seconds maxRateLimitDelay = 60s;

void sleepUnlessStopped(std::chrono::milliseconds duration, const std::stop_token &stopToken)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stopToken, duration, [] { return false; });
}

/// Returns the delay that `headers` request before the next request, if any.
std::optional<std::chrono::seconds> parseRateLimitDelay(const HttpClient::Headers &headers)
{
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    if (const QByteArray value = headers["retry-after"]; !value.isEmpty()) {
        // Qt parses the offset of an RFC 2822 date, but not the "GMT" of an HTTP date.
        const QDateTime date =
            QDateTime::fromString(QString::fromLatin1(value).replace(u"GMT"_s, u"+0000"_s), Qt::RFC2822Date);
        return std::chrono::seconds(
            std::max<qint64>(date.isValid() ? date.toSecsSinceEpoch() - now : value.toInt(), 0));
    }
    if (headers["x-ratelimit-remaining"] == "0")
        return std::chrono::seconds(std::max<qint64>(headers["x-ratelimit-reset"].toLongLong(), now + 1) - now);
    return std::nullopt;
}

/// Returns the page after `url` by GitLab's, Azure's or GitHub's convention, or an empty URL.
QUrl findNextPage(const QUrl &url, const HttpClient::Headers &headers)
{
    if (const QByteArray page = headers["x-next-page"]; !page.isEmpty())
        return setQueryParameter(url, u"page"_s, QString::fromLatin1(page));
    if (const QByteArray token = headers["x-ms-continuationtoken"]; !token.isEmpty())
        return setQueryParameter(url, u"continuationToken"_s, QString::fromLatin1(token));
    static const QRegularExpression nextLink(u"<([^>]*)>\\s*;\\s*rel=\"?next"_s);
    const QString link = nextLink.match(QString::fromLatin1(headers["link"])).captured(1);
    return link.isEmpty() ? QUrl() : url.resolved(QUrl(link));
}

DiagnosticCode classifyNetworkError(QNetworkReply::NetworkError error)
{
    if (error == QNetworkReply::SslHandshakeFailedError)
        return TlsError;
    const bool isProxyError =
        error >= QNetworkReply::ProxyConnectionRefusedError && error <= QNetworkReply::UnknownProxyError;
    return isProxyError ? ProxyError : NetworkError;
}

/// Trusts the certificates in SSL_CERT_FILE too, as curl and the services' programs do. Qt ignores that variable.
void addTrustedCertificates(QNetworkRequest &request)
{
    if (request.url().scheme() != u"https" || qEnvironmentVariableIsEmpty("SSL_CERT_FILE"))
        return;
    // Parsing the system's certificates takes far longer than a request.
    static const QList<QSslCertificate> certificates =
        QSslConfiguration::systemCaCertificates() + QSslCertificate::fromPath(qEnvironmentVariable("SSL_CERT_FILE"));
    QSslConfiguration configuration = request.sslConfiguration();
    configuration.setCaCertificates(certificates);
    request.setSslConfiguration(configuration);
}

} // namespace

struct HttpClient::Response {
    int status = 0;
    bool isFromService = true; ///< False for a response of another origin, such as a storage host.
    Headers headers;
    std::optional<DownloadError> transferError;
};

HttpClient::HttpClient(Credential credential, Headers serviceHeaders, RequestOptions options)
    : m_credential(std::move(credential)), m_serviceHeaders(std::move(serviceHeaders)), m_options(std::move(options))
{
}

HttpClient::HttpClient(const HttpClient &other)
    : HttpClient(other.m_credential, other.m_serviceHeaders, other.m_options)
{
}

HttpClient::~HttpClient() = default;

DownloadError HttpClient::createError(DiagnosticCode code, const QString &detail) const
{
    const QString host = m_credential.origin.authority();
    if (code != Unauthorized && code != SignInPage && code != UrlNotFound)
        return {code, host, detail};
    if (!m_credential.appliesTo(m_credential.origin))
        return {code == UrlNotFound ? code : TokenRequiresTls, host, m_credential.hint};
    // The services hide a private repository from an anonymous request with status 404.
    const bool needsToken = code != UrlNotFound || m_credential.authorization.isEmpty();
    return {code, host, m_credential.hint, needsToken ? std::optional(m_credential.tokenRequest) : std::nullopt};
}

DownloadError HttpClient::createStatusError(const Response &response) const
{
    const int status = response.status;
    if ((status == 401 || status == 403) && response.isFromService)
        return createError(Unauthorized);
    switch (status) {
    case 404: return createError(UrlNotFound);
    case 407: return createError(ProxyError, QString::number(status));
    case 410: return createError(ArtifactExpired);
    default: return createError(HttpStatus, QString::number(status));
    }
}

HttpClient::Response HttpClient::sendRequest(const QUrl &url, const BodySink &sink)
{
    if (m_options.stopToken.stop_requested())
        return {.transferError = createError(DownloadCancelled)};
    QEventLoop loop;
    if (!m_manager) {
        QNetworkProxyFactory::setUseSystemConfiguration(true);
        m_manager = std::make_unique<QNetworkAccessManager>();
    }
    QNetworkRequest request(url);
    // Qt's own redirect handling would copy the Authorization header to the new host.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    request.setTransferTimeout(int(m_options.timeout.count()));
    // A compressed log exceeds Qt's maximum compression ratio. Each sink limits its own size.
    request.setDecompressedSafetyCheckThreshold(-1);
    addTrustedCertificates(request);
    request.setHeader(QNetworkRequest::UserAgentHeader, u"assay"_s);
    if (!m_credential.authorization.isEmpty() && m_credential.appliesTo(url))
        request.setRawHeader("Authorization", m_credential.authorization);
    if (hasSameOrigin(url, m_credential.origin)) {
        for (const auto &[name, value] : std::as_const(m_serviceHeaders).asKeyValueRange())
            request.setRawHeader(name, value);
    }

    const std::unique_ptr<QNetworkReply> reply(m_manager->get(request));
    const auto getStatus = [&] { return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); };
    qint64 offset = 0;
    bool isRejected = false;
    QObject::connect(reply.get(), &QIODevice::readyRead, &loop, [&] {
        const QByteArray chunk = reply->readAll();
        if (getStatus() / 100 != 2 || isRejected)
            return;
        isRejected = !sink(offset, chunk);
        offset += chunk.size();
        if (isRejected)
            loop.quit();
    });
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    {
        const std::stop_callback quitOnStop(m_options.stopToken, [&loop] {
            QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
        });
        loop.exec();
    }
    reply->disconnect(&loop);

    Response response{.status = getStatus(),
                      .isFromService = hasSameOrigin(url, m_credential.origin) || m_credential.appliesTo(url)};
    for (const auto &[name, value] : reply->rawHeaderPairs())
        response.headers.insert(name.toLower(), value);
    // The query is omitted because it may be signed.
    qCDebug(httpLog) << response.status << url.toString(QUrl::RemoveQuery | QUrl::RemoveUserInfo);
    const QNetworkReply::NetworkError error = reply->error();
    if (m_options.stopToken.stop_requested())
        response.transferError = createError(DownloadCancelled);
    else if (isRejected)
        response.transferError = createError(InvalidReply);
    else if (error == QNetworkReply::OperationCanceledError || error == QNetworkReply::TimeoutError)
        response.transferError = createError(RequestTimeout);
    else if (error != QNetworkReply::NoError && response.status < 300)
        response.transferError =
            createError(classifyNetworkError(error),
                        QString::fromLatin1(QMetaEnum::fromType<QNetworkReply::NetworkError>().valueToKey(error)));
    return response;
}

DownloadResult<HttpClient::Response> HttpClient::followRedirects(QUrl url, const BodySink &sink)
{
    for (int redirectCount = 0; redirectCount <= maxRedirectCount; ++redirectCount) {
        const bool isDowngrade = url.scheme() == u"http" && m_credential.origin.scheme() == u"https";
        if (isDowngrade || (url.scheme() != u"http" && url.scheme() != u"https"))
            break;
        Response response = sendRequest(url, sink);
        if (response.transferError || response.status / 100 != 3)
            return response;
        url = url.resolved(QUrl::fromEncoded(response.headers["location"]));
    }
    return std::unexpected(createError(InvalidReply));
}

DownloadResult<HttpClient::Headers> HttpClient::fetchBody(const QUrl &url, const BodySink &sink)
{
    // A retry starts at `url` again, because a signed redirect target expires within a minute.
    for (int retryCount = 0;; ++retryCount) {
        const auto response = followRedirects(url, sink);
        if (!response)
            return std::unexpected(response.error());
        const auto requestedDelay = parseRateLimitDelay(response->headers);
        if (!response->transferError && response->status / 100 == 2) {
            // Azure requests a delay in successful responses too.
            if (requestedDelay && response->headers.contains("retry-after"))
                sleepUnlessStopped(std::min(*requestedDelay, maxRateLimitDelay), m_options.stopToken);
            return response->headers;
        }
        DownloadError error = response->transferError.value_or(createStatusError(*response));
        if (response->status == 429 || (response->status == 403 && requestedDelay))
            error = createError(RateLimited, QString::number(requestedDelay.value_or(maxRateLimitDelay).count()));
        // A storage host rejects an expired signature with status 403.
        const bool isRetried = error.isTransient() || (response->status == 403 && !response->isFromService);
        if (!isRetried || retryCount == maxRetryCount || requestedDelay > maxRateLimitDelay)
            return std::unexpected(error);
        const std::chrono::milliseconds backoff = (error.code == RateLimited ? 2000ms : 200ms) * (1 << retryCount);
        sleepUnlessStopped(requestedDelay ? *requestedDelay : backoff, m_options.stopToken);
    }
}

DownloadResult<QJsonValue> HttpClient::fetchJson(const QUrl &url, Headers *responseHeaders)
{
    QByteArray body;
    const auto headers = fetchBody(url, [&](qint64 offset, const QByteArray &chunk) {
        body.truncate(offset);
        return body.append(chunk).size() <= maxJsonBytes;
    });
    if (!headers)
        return std::unexpected(headers.error());
    if (responseHeaders)
        *responseHeaders = *headers;
    const QJsonDocument document = QJsonDocument::fromJson(body);
    if (document.isNull())
        return std::unexpected(createError(isHtmlPage(body) ? SignInPage : InvalidReply));
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

DownloadResult<QJsonArray> HttpClient::fetchAllPages(const QUrl &url, const QString &key)
{
    QJsonArray elements;
    QUrl pageUrl = url;
    for (int pageCount = 0; pageCount < maxPageCount && hasSameOrigin(pageUrl, url); ++pageCount) {
        Headers headers;
        const auto page = fetchJson(pageUrl, &headers);
        if (!page)
            return std::unexpected(page.error());
        const QJsonValue array = key.isEmpty() ? *page : (*page)[key];
        if (!array.isArray() && !array.isNull())
            break;
        for (const QJsonValue element : array.toArray())
            elements.append(element);
        pageUrl = findNextPage(pageUrl, headers);
        if (pageUrl.isEmpty())
            return elements;
    }
    return std::unexpected(createError(InvalidReply));
}

QUrl setQueryParameter(QUrl url, const QString &name, const QString &value)
{
    QUrlQuery query(url);
    query.removeAllQueryItems(name);
    query.addQueryItem(name, QString::fromLatin1(QUrl::toPercentEncoding(value)));
    url.setQuery(query);
    return url;
}

bool isHtmlPage(const QByteArray &head)
{
    const QByteArray start = head.left(512).toLower();
    return (start.contains("<!doctype html") || start.contains("<html")) && !start.contains('\0');
}

} // namespace assay::ci
