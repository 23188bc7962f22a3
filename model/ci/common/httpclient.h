#pragma once

#include "credential.h"
#include "downloaderror.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonValue>

#include <chrono>
#include <functional>
#include <memory>

class QNetworkAccessManager;

namespace assay::ci {

struct RequestOptions {
    std::stop_token stopToken;
    std::chrono::milliseconds timeout = std::chrono::seconds(30); ///< The maximum time without data.
};

/// Sends blocking GET requests to one service, with redirects, retries and rate limits handled. Use each instance on
/// one thread only, and never on the UI thread.
class HttpClient {
public:
    /// HTTP headers, keyed by lowercase name.
    using Headers = QHash<QByteArray, QByteArray>;

    /// Receives a body in chunks. `offset` is 0 again if the request is retried. Returns false to abort.
    using BodySink = std::function<bool(qint64 offset, const QByteArray &chunk)>;

    /// `serviceHeaders` are sent to the credential's origin only.
    HttpClient(Credential credential, Headers serviceHeaders, RequestOptions options);

    /// Copies the settings, for use on another thread.
    HttpClient(const HttpClient &other);
    ~HttpClient();

    /// Passes the body of `url` to `sink`, and returns the response headers.
    DownloadResult<Headers> fetchBody(const QUrl &url, const BodySink &sink);

    DownloadResult<QJsonValue> fetchJson(const QUrl &url, Headers *responseHeaders = nullptr);

    /// Returns the elements of the array at `key`, or of the root array if `key` is empty, from all pages.
    DownloadResult<QJsonArray> fetchAllPages(const QUrl &url, const QString &key = {});

    DownloadError createError(DiagnosticCode code, const QString &detail = {}) const;
    const Credential &credential() const { return m_credential; }

private:
    struct Response;

    Response sendRequest(const QUrl &url, const BodySink &sink);
    DownloadResult<Response> followRedirects(QUrl url, const BodySink &sink);
    DownloadError createStatusError(const Response &response) const;

    Credential m_credential;
    Headers m_serviceHeaders;
    RequestOptions m_options;
    std::unique_ptr<QNetworkAccessManager> m_manager;
};

/// Returns `url` with the query parameter `name` set to `value`.
QUrl setQueryParameter(QUrl url, const QString &name, const QString &value);

/// True if `head`, the start of a body, is an HTML page.
bool isHtmlPage(const QByteArray &head);

} // namespace assay::ci
