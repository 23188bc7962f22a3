#include "nametraits.h"

#include "model/core/pathutils.h"
#include "platforms.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace assay {

namespace {

// Alternatives of the token pattern.
constexpr QStringView shardWords = u"shard|chunk|split|slice|partition|part";
constexpr QStringView systemWords =
    u"ubuntu|linux|debian|alpine|fedora|centos|rhel|freebsd|windows|win|macosx|macos|osx|darwin|mac|android|ios";
constexpr QStringView majorVersionRuntimeWords = u"openjdk|jdk|java|jre|nodejs|node|gcc|clang";
constexpr QStringView minorVersionRuntimeWords = u"python|pypy|py|ruby|php|go|scala|dotnet";
constexpr QStringView browserWords = u"chromium|chrome|firefox|webkit|safari|msedge|edge";
constexpr QStringView architectureWords = u"x86[-_]64|x86|x64|amd64|arm64|aarch64";
constexpr QStringView buildWords = u"debug|release|relwithdebinfo|minsizerel|[atm]san|ubsan|gcc|clang|msvc";
constexpr QStringView dependencyWords =
    uR"(pg|redis|mongodb|mongo|django|rails|react|angular|laravel|symfony|qt|c\+\+|cxx|iphone|xcode|otp)";
constexpr QStringView databaseWords = u"mysql|mariadb|postgresql|postgres|sqlite|mssql";

constexpr QStringView runWords[] = {u"run", u"runs", u"build", u"pipeline", u"attempt", u"execution", u"pr"};
constexpr QStringView releaseWords[] = {u"v", u"version", u"release", u"run"};
constexpr QStringView countedRuntimeWords[] = {u"java", u"node"};
constexpr QStringView ignoredWords[] = {u"rerun", u"retry", u"copy"};
/// Oldest first.
constexpr QStringView ordinalWords[] = {u"baseline", u"base",      u"old",      u"older",  u"previous", u"prev",
                                        u"before",   u"yesterday", u"first",    u"second", u"third",    u"monday",
                                        u"tuesday",  u"wednesday", u"thursday", u"friday", u"saturday", u"sunday",
                                        u"today",    u"after",     u"current",  u"new",    u"newer",    u"head"};

/// A lower number next to a system, as in "macos-14-2", is a shard index.
constexpr int minAssumedVersion = 7;

/// Token kinds, in the order of the capture groups of createTokenPattern().
enum class NameToken {
    Guid = 1,
    DateTime,
    Date,
    Shard,
    Cell,
    System,
    Runtime,
    Variant,
    Hash,
    Release,
    Version,
    Word,
    Number
};

QRegularExpression createTokenPattern(bool platformsHaveCounter)
{
    const QStringView bareVersion = platformsHaveCounter ? QStringView(u"(?!)") : uR"([-_\ ](?:8|[1-4]\d)(?!\d))";
    const QString pattern = QStringLiteral(R"(
        ( [0-9a-f]{8} (?:-[0-9a-f]{4}){3} -[0-9a-f]{12} )
      | ( 20\d\d [-_.]? [01]\d [-_.]? [0-3]\d [T\ _-]? [0-2]\d [-_:.h]? [0-5]\d (?:[-_:.m]? [0-5]\d (?:[._]?\d{3,7})?)? Z? ) (?!\d)
      | ( 20\d\d [-_.]? [01]\d [-_.]? [0-3]\d ) (?![\da-f])
      | ( (?:%2|run)? [-_\ ]? \d+ [-_\ ]? of [-_\ ]? \d+ | (?:%2) [-_\ =]? \d+ )
      | ( (?!(?:run|build|attempt|date)=) [a-z][a-z_]* = [^,]+ )
      | ( (?:%3) (?: [-_\ ]latest | [-_\ ]? \d\d?\.\d\d? | (?:32|64|1\d|\d\d04)
                   | (?<=windows|win) [-_\ ] 20[1-3]\d (?![-_.]?[01]\d[-_.]?\d\d) | (?<!linux) %1 )? (?!(?<=\d)\d) ) (?!\p{L})
      | ( net(?:coreapp|standard)? \d\d?(?:\.\d|\d)
        | (?:%4|%5) (?: [-_\ ]?v? \d\d? (?:\.(?:\d+|x))+ | (?:\d{2,3}|8)(?!\d) ) | (?:%4) %1 | %6 ) (?!\p{L})
      | ( %7 | (?:postgresql|postgres|pg|iphone|xcode) [-_\ ] 1\d (?!\d) | (?<=android[-_]) api [-_]? [23]\d (?!\d)
        | (?:%8) \d\d? (?!\d) | (?:%9)\d* ) (?!\p{L})
      | ( (?=\d*[a-f]) [0-9a-f]{7,} | (?=[a-z]*\d+[a-z]+\d+[a-z]) [a-z0-9]{6,} ) (?![a-z0-9])
      | ( \d+ (?:\.\d+){2,} )
      | ( \d\d? \. (?:\d\d?|x) ) (?![a-z0-9])
      | ( [a-z]\d+[a-z](?![a-z0-9]) | \p{L}+ )
      | ( \d+ )
    )");
    return QRegularExpression(
        pattern.arg(bareVersion, shardWords, systemWords, majorVersionRuntimeWords, minorVersionRuntimeWords,
                    browserWords, QStringLiteral("%1|%2").arg(buildWords, architectureWords), dependencyWords,
                    databaseWords),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::ExtendedPatternSyntaxOption);
}

/// Returns the index of `word` in `table`, ignoring case, or -1.
qsizetype findWord(std::span<const QStringView> table, const QString &word)
{
    const auto found = std::ranges::find_if(table, [&](QStringView entry) {
        return entry.size() == word.size() && entry.compare(word, Qt::CaseInsensitive) == 0;
    });
    return found == table.end() ? -1 : found - table.begin();
}

bool containsWord(std::span<const QStringView> table, const QString &word)
{
    return findWord(table, word) >= 0;
}

bool hasVersionSuffix(const QString &system)
{
    return !std::ranges::all_of(system, [](QChar character) { return character.isLetter(); });
}

/// Classifies the tokens of one name.
class NameParser {
public:
    NameParser(NameTraits &traits, NameContext context) : m_traits(traits), m_context(context) {}

    void parse(const QString &stem)
    {
        static const QRegularExpression withVersions = createTokenPattern(false);
        static const QRegularExpression withCounters = createTokenPattern(true);
        // GitHub names a matrix job "test (ubuntu-latest, 18)".
        static const QRegularExpression matrixJob(QStringLiteral(R"(\([^()]*,[^()]*\))"));
        // A pattern is compiled on its first match, so the test for a comma also saves that time.
        const QRegularExpressionMatch job = stem.contains(u',') ? matrixJob.match(stem) : QRegularExpressionMatch();
        const QRegularExpression &tokens = m_context.platformsHaveCounter ? withCounters : withVersions;
        for (const QRegularExpressionMatch &match : tokens.globalMatch(stem)) {
            auto token = NameToken(match.lastCapturedIndex());
            const bool inJob = match.capturedStart() > job.capturedStart() && match.capturedEnd() < job.capturedEnd();
            if (inJob && (token == NameToken::Number || token == NameToken::Release))
                token = NameToken::Variant;
            addToken(token, match.captured());
            m_previousToken = token;
            m_previousText = match.captured();
        }
    }

private:
    void addToken(NameToken token, const QString &text)
    {
        switch (token) {
        case NameToken::Guid:
        case NameToken::Hash:
        case NameToken::Release: addDiscriminator(text, Discriminator::Identifier); break;
        case NameToken::DateTime:
            addDiscriminator(text, m_context.datesAreRuns ? Discriminator::RunName : Discriminator::Identifier);
            break;
        case NameToken::Date: addDiscriminator(text, Discriminator::Date); break;
        case NameToken::Shard: break;
        case NameToken::Cell: addMatrixCell(text); break;
        case NameToken::System: addSystem(text); break;
        case NameToken::Runtime: m_traits.runtimes.append(text); [[fallthrough]];
        case NameToken::Variant: m_traits.variantTokens.append(text); break;
        case NameToken::Version:
            if (containsWord(releaseWords, m_previousText))
                addDiscriminator(text, Discriminator::Identifier);
            else
                m_traits.variantTokens.append(text);
            break;
        case NameToken::Word: addWord(text); break;
        case NameToken::Number: addNumber(text); break;
        }
    }

    void addSystem(const QString &text)
    {
        const bool followsSmallNumber =
            !m_traits.discriminators.empty() &&
            m_traits.discriminators.back() == Discriminator{m_previousText, Discriminator::SmallNumber};
        if (followsSmallNumber && hasVersionSuffix(text) && tryAddVersion(m_previousText))
            m_traits.discriminators.pop_back();
        m_traits.systems.append(getSystemFamily(text));
        m_traits.variantTokens.append(text);
    }

    void addNumber(const QString &text)
    {
        const bool isSmall = text.size() <= 2;
        const bool followsSystem = m_previousToken == NameToken::System;
        if (isSmall && followsSystem && hasVersionSuffix(m_previousText)) {
            if (tryAddVersion(text))
                return;
        } else if (isSmall && (followsSystem || containsWord(countedRuntimeWords, m_previousText))) {
            m_traits.hasPlatformCounter = true;
        }
        addDiscriminator(text, isSmall ? Discriminator::SmallNumber : Discriminator::Identifier);
    }

    /// Classifies the `number` of "ubuntu-latest-20" or "20-ubuntu-latest" as a runtime version, if it can be one.
    bool tryAddVersion(const QString &number)
    {
        if (m_context.platformsHaveCounter || number.toInt() < minAssumedVersion)
            return false;
        m_traits.assumedVersions.push_back(number.toInt());
        m_traits.variantTokens.append(number);
        return true;
    }

    void addDiscriminator(const QString &text, Discriminator::Kind kind)
    {
        if (m_context.numbersAreWords)
            m_traits.words.append(text);
        else
            m_traits.discriminators.push_back(
                {text, containsWord(runWords, m_previousText) ? Discriminator::RunName : kind});
    }

    void addWord(const QString &word)
    {
        const qsizetype ordinal = findWord(ordinalWords, word);
        if (ordinal >= 0 && !m_context.numbersAreWords)
            m_traits.discriminators.push_back({QStringLiteral("#%1").arg(ordinal), Discriminator::Ordinal});
        else if (!containsWord(ignoredWords, word))
            m_traits.words.append(word);
    }

    /// Jenkins names a matrix directory "OS=linux,JDK=17".
    void addMatrixCell(const QString &cell)
    {
        NameTraits cellTraits;
        NameParser(cellTraits, {}).parse(QString(cell).replace(u'=', u' '));
        m_traits.systems += cellTraits.systems;
        m_traits.runtimes += cellTraits.runtimes;
        m_traits.variantTokens.append(cell);
    }

    NameTraits &m_traits;
    NameContext m_context;
    NameToken m_previousToken = NameToken::Word;
    QString m_previousText;
};

} // namespace

Discriminator::Kind findStrongestKind(const std::vector<Discriminator> &discriminators)
{
    return discriminators.empty() ? Discriminator::None
                                  : std::ranges::max(discriminators, {}, &Discriminator::kind).kind;
}

bool isBrowserName(const QString &name)
{
    static const QRegularExpression browser(QStringLiteral("^(?:%1)").arg(browserWords),
                                            QRegularExpression::CaseInsensitiveOption);
    return browser.match(name).hasMatch();
}

bool isArchitectureName(const QString &name)
{
    static const QRegularExpression architecture(QStringLiteral("^(?:%1)$").arg(architectureWords),
                                                 QRegularExpression::CaseInsensitiveOption);
    return architecture.match(name).hasMatch();
}

NameTraits parseName(const QString &name, NameContext context)
{
    // Browsers insert the suffix before the last extension: "results.tar (1).gz".
    static const QRegularExpression copySuffix(QStringLiteral(R"( ?[(\[](\d+)[)\]](?=(?:\.[a-z7]\w*)*$))"));
    // A TRX file name starts with the user and machine names, which do not identify a run.
    static const QRegularExpression trxAuthor(
        QStringLiteral(R"(^.*_.+[_ ](?=\d{4}-\d\d-\d\d[_ ]\d\d_\d\d_\d\d.*\.trx$))"));

    NameTraits traits;
    QString remainder = name.endsWith(u".trx") ? QString(name).remove(trxAuthor) : name;
    const QRegularExpressionMatch copy =
        name.contains(u')') || name.contains(u']') ? copySuffix.match(remainder) : QRegularExpressionMatch();
    if (copy.hasMatch())
        remainder.remove(copy.capturedStart(), copy.capturedLength());
    const QString stem = stripExtensions(remainder, context.extensions).toString();
    traits.title = stem + copy.captured();
    NameParser(traits, context).parse(stem);
    if (copy.hasMatch())
        traits.discriminators.push_back({u'(' + copy.captured(1) + u')', Discriminator::Copy});
    return traits;
}

} // namespace assay
