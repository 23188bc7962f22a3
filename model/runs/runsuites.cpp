#include "runsuites.h"

#include "fileoutline.h"
#include "model/core/pathutils.h"
#include "model/core/task.h"

#include <xxhash.h>

namespace assay {

namespace {

quint64 combineHash(quint64 seed, const QString &text)
{
    return XXH3_64bits_withSeed(text.constData(), size_t(text.size()) * sizeof(QChar), seed);
}

/// Returns the name for a suite that has none.
QString getFallbackName(const ResultFile &file)
{
    return stripExtensions(getLastPathSegment(file.location.path()), file.traits.extensions).toString();
}

QString appendDetails(const QString &name, std::initializer_list<QString> details)
{
    QString joined;
    for (const QString &detail : details) {
        if (!detail.isEmpty())
            joined = joined.isEmpty() ? detail : QStringLiteral("%1, %2").arg(joined, detail);
    }
    return joined.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, joined);
}

} // namespace

RunSuites::RunSuites(Snapshot &snapshot, PlatformNames &names)
    : m_snapshot(snapshot), m_names(names), m_firstSuite(snapshot.suites.size())
{
}

std::vector<SuiteId> RunSuites::add(const ResultFile &file, std::span<const VariantId> variants)
{
    const std::vector<TimeSpan> &times = getOutline(file).suiteTimeSpans;
    std::vector<SuiteId> ids;
    for (size_t index = 0; index < file.suites.size(); ++index) {
        const FileSuite &suite = file.suites[index];
        const QString &runtime = m_names.runtime(suite.runtime);
        const QString &system = m_names.system(suite.operatingSystem);
        const auto variant = quint64(variants[index]);
        const quint64 nameKey = suite.name.empty()
                                    ? combineHash(variant, getFallbackName(file))
                                    : XXH3_64bits_withSeed(suite.name.data(), suite.name.size(), variant);
        const quint32 suiteIndex = m_suiteKeys.intern(combineHash(combineHash(nameKey, runtime), system));
        if (suiteIndex == m_shards.size())
            addSuite(file, {&suite, &runtime, &system}, variants[index], nameKey);
        Shards &shards = m_shards[suiteIndex];
        shards.time.add(times[index]);
        shards.oneMachine = shards.oneMachine && suite.machine == shards.first->machine;
        ids.push_back(SuiteId(m_firstSuite + suiteIndex));
    }
    return ids;
}

void RunSuites::addSuite(const ResultFile &file, Shards shards, VariantId variant, quint64 nameKey)
{
    shards.nameGroup = m_nameKeys.intern(nameKey);
    if (shards.nameGroup == m_nameGroups.size())
        m_nameGroups.push_back({m_shards.size()});
    m_shards.push_back(shards);
    NameGroup &nameGroup = m_nameGroups[shards.nameGroup];
    const Shards &first = m_shards[nameGroup.first];
    nameGroup.runtimesDiffer = nameGroup.runtimesDiffer || *shards.runtime != *first.runtime;
    nameGroup.systemsDiffer = nameGroup.systemsDiffer || *shards.system != *first.system;

    const Text name = shards.first->name;
    m_snapshot.suites.push_back({.name = name.empty() ? getFallbackName(file) : toQString(name),
                                 .run = m_snapshot.runs.nextId(),
                                 .variant = variant,
                                 .file = quint32(m_snapshot.files.size())});
}

void RunSuites::finish()
{
    parallelForInBatches(m_shards.size(), {}, [this](size_t suiteIndex) {
        const Shards &shards = m_shards[suiteIndex];
        const NameGroup &nameGroup = m_nameGroups[shards.nameGroup];
        Suite &suite = m_snapshot.suites[SuiteId(m_firstSuite + suiteIndex)];
        QString variant = m_snapshot.variants[suite.variant].label;
        if (shards.first->name.empty() && suite.name.endsWith(variant, Qt::CaseInsensitive))
            variant.clear(); // Both are derived from the file name.
        suite.label = appendDetails(suite.name, {variant, nameGroup.runtimesDiffer ? *shards.runtime : QString(),
                                                 nameGroup.systemsDiffer ? *shards.system : QString()});
        const FileSuite &source = *shards.first;
        const bool statesPlatform = !source.runtime.empty() || !source.operatingSystem.empty();
        suite.description =
            appendDetails(suite.name, {statesPlatform || variant == toQString(source.machine) ? QString() : variant,
                                       toQString(source.runtime), toQString(source.operatingSystem),
                                       shards.oneMachine ? toQString(source.machine) : QString()});
        suite.durationMs = shards.time.durationMs();
    });
}

} // namespace assay
