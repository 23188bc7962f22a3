#include "runtitles.h"

#include <algorithm>
#include <numeric>

namespace assay {
namespace {

struct TitleWord {
    std::pair<QString, int> key;
    QStringView text; ///< The word and the separators that follow it.
};

std::vector<TitleWord> splitTitleWords(const QString &title)
{
    constexpr size_t maxWords = 64;
    std::vector<TitleWord> words;
    QHash<QString, int> occurrences;
    const auto isWordCharacter = [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); };
    for (const QChar *start = title.cbegin(); start != title.cend();) {
        const QChar *wordEnd =
            words.size() < maxWords ? std::find_if_not(start, title.cend(), isWordCharacter) : title.cend();
        const QChar *end = std::find_if(wordEnd, title.cend(), isWordCharacter);
        const QString word(start, wordEnd - start);
        words.push_back({{word, occurrences[word]++}, QStringView(start, end)});
        start = end;
    }
    return words;
}

} // namespace

RunTitleElider::RunTitleElider(const IdVector<RunId, Run> &runs)
{
    for (const Run &run : runs) {
        for (const TitleWord &word : splitTitleWords(run.title))
            ++m_titleCounts[word.key];
    }
}

QString RunTitleElider::elideTitle(const QString &title, const std::function<bool(const QString &)> &fits) const
{
    QString elided = title;
    std::vector<TitleWord> words = splitTitleWords(title);
    std::vector<size_t> removalOrder(words.size());
    std::ranges::iota(removalOrder, 0);
    std::ranges::stable_sort(removalOrder, std::greater(),
                             [&](size_t index) { return m_titleCounts.value(words[index].key); });
    for (size_t step = 0; step + 1 < words.size() && !fits(elided); ++step) {
        words[removalOrder[step]].text = {};
        elided.clear();
        for (const TitleWord &word : words) {
            if (!word.text.isEmpty())
                elided += word.text;
            else if (!elided.endsWith(u'…'))
                elided += u'…';
        }
    }
    return elided;
}

} // namespace assay
