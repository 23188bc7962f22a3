#pragma once

#include "model/checkout/checkout.h"
#include "textwriter.h"
#include "views/widgets/common/syntaxhighlighting.h"

#include <QCoreApplication>

namespace assay {

/// The source lines around a stack frame's line.
struct Snippet {
    Q_DECLARE_TR_FUNCTIONS(Snippet)

public:
    /// Reads and highlights the lines around `line` in `path`, at `commit` if the repository has it and otherwise in
    /// the working tree. Blocks, so call it on a worker thread.
    static Snippet load(const Checkout &checkout, const QString &commit, const QString &path, int line,
                        const std::stop_token &stopToken);

    /// Appends the editor link to the current line, and writes the source below it.
    void write(TextWriter &writer, const QString &key, const std::function<void()> &openInEditor) const;

    QString path;
    int line = 0;
    int firstLine = 0;
    QStringList lines;
    std::vector<SyntaxLine> syntax;
    QString version; ///< Names the commit or the working tree.
    QString error;
};

} // namespace assay
