#pragma once

#include <QDialog>

namespace assay {

namespace ci {
struct TokenRequest;
}

/// Asks for the token of a CI service. When accepted, it has passed the token to ci::setEnteredToken().
class TokenDialog : public QDialog {
    Q_OBJECT

public:
    TokenDialog(const ci::TokenRequest &request, QWidget *parent);
};

} // namespace assay
