#pragma once

#include <QHash>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

#include <memory>

namespace assay::testing {

/// An HTTP server on the loopback interface with fixed replies. It runs in the event loop of the thread that owns it.
class MockServer {
public:
    struct Reply {
        QByteArray body;
        int status = 200;
        QByteArray headers; ///< Response headers, each terminated by CRLF.
    };

    MockServer()
    {
        m_server.listen(QHostAddress::LocalHost);
        m_origin = "http://127.0.0.1:" + QByteArray::number(m_server.serverPort());
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
            while (QTcpSocket *socket = m_server.nextPendingConnection()) {
                QObject::connect(socket, &QIODevice::readyRead, socket,
                                 [this, socket, request = std::make_shared<QByteArray>()] {
                                     if (request->append(socket->readAll()).endsWith("\r\n\r\n"))
                                         sendReply(*socket, *request);
                                 });
            }
        });
    }

    QByteArray origin() const { return m_origin; }

    /// Queues `reply` for `target`, a path with or without its query. The last reply of a queue is repeated.
    void addReply(const QByteArray &target, const Reply &reply) { m_replies[target].append(reply); }

    /// Queues a reply with `json`, written with single quotes.
    void addJson(const QByteArray &target, QByteArray json, const QByteArray &headers = {})
    {
        addReply(target, {json.replace('\'', '"'), 200, headers});
    }

    void removeReplies(const QByteArray &target) { m_replies.remove(target); }

    /// The headers of all requests so far.
    QByteArray requestLog() const { return m_requestLog; }

private:
    void sendReply(QTcpSocket &socket, const QByteArray &request)
    {
        m_requestLog += request;
        const QByteArray target = request.split(' ').value(1);
        QList<Reply> &queue = m_replies[m_replies.contains(target) ? target : target.split('?').first()];
        const Reply reply = queue.size() > 1 ? queue.takeFirst() : queue.value(0, {"{}", 404});
        socket.write("HTTP/1.1 " + QByteArray::number(reply.status) + " X\r\nConnection: close\r\nContent-Length: " +
                     QByteArray::number(reply.body.size()) + "\r\n" + reply.headers + "\r\n" + reply.body);
        socket.disconnectFromHost();
    }

    QTcpServer m_server;
    QByteArray m_origin;
    QHash<QByteArray, QList<Reply>> m_replies;
    QByteArray m_requestLog;
};

} // namespace assay::testing
