#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace assay {

enum class RunMode { Auto, Path, File, One };

/// The user's corrections to the inferred runs. Runs are identified by Run::key.
struct RunEdits {
    QSet<QString> split;       ///< Keys of the runs that are split by top-level directory or archive, else by file.
    QList<QStringList> merged; ///< Each list is merged into one run, which retains the first key.
    QHash<QString, QString> titles;
    QSet<QString> closed;
};

/// Translated templates for the titles that no file or path provides.
struct RunTitleTemplates {
    QString standardInput;
    QString numbered;  ///< %1 is the run's number.
    QString qualified; ///< %1 is a title that several runs share, and %2 distinguishes them.
    QString replaced;  ///< %1 is the time of the replacement.
};

struct GroupingOptions {
    RunMode mode = RunMode::Auto;
    QStringList paths; ///< The opened paths.
    QString title;     ///< The user's title; may be empty.
    RunTitleTemplates titleTemplates;
};

} // namespace assay
