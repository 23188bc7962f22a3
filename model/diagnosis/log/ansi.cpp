#include "ansi.h"

#include "model/core/bytesearch.h"
#include <algorithm>

namespace assay {
namespace {

AnsiColor makeNamedColor(quint32 index)
{
    return {AnsiColor::Kind::Named, index};
}

AnsiColor makeRgbColor(quint32 red, quint32 green, quint32 blue)
{
    return {AnsiColor::Kind::Rgb, red << 16 | green << 8 | blue};
}

/// xterm's 256-color palette: 16 named colors, a 6x6x6 cube and 24 grays.
AnsiColor makeIndexedColor(quint32 index)
{
    if (index < 16)
        return makeNamedColor(index);
    if (index >= 232) {
        const quint32 gray = 8 + (index - 232) * 10;
        return makeRgbColor(gray, gray, gray);
    }
    const auto getChannelValue = [](quint32 step) { return step == 0 ? 0 : 55 + step * 40; };
    index -= 16;
    return makeRgbColor(getChannelValue(index / 36), getChannelValue(index / 6 % 6), getChannelValue(index % 6));
}

/// Removes the text up to the next `separator` from `text`, and returns it.
Text takeParameter(Text &text, char separator)
{
    const Text parameter = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), parameter.size() + 1));
    return parameter;
}

/// An empty parameter is 0. Values are clamped to 255.
quint32 takeCode(Text &text, char separator)
{
    quint32 code = 0;
    for (const char digit : takeParameter(text, separator))
        code = std::min(255U, code * 10 + quint32(digit - '0'));
    return code;
}

/// Parses the parameters after SGR code 38 or 48: "5;index" or "2;red;green;blue".
AnsiColor takeColor(Text &text, char separator)
{
    const quint32 mode = takeCode(text, separator);
    if (mode == 5)
        return makeIndexedColor(takeCode(text, separator));
    if (mode != 2)
        return {};
    if (separator == ':' && std::ranges::count(text, ':') >= 3)
        takeCode(text, separator); // The colon-separated form may start with a color space ID.
    const quint32 red = takeCode(text, separator);
    const quint32 green = takeCode(text, separator);
    return makeRgbColor(red, green, takeCode(text, separator));
}

void applyPlainCode(AnsiStyle &style, quint32 code)
{
    switch (code) {
    case 0: style = {}; break;
    case 1: style.bold = true; break;
    case 2: style.faint = true; break;
    case 3: style.italic = true; break;
    case 4: style.underline = true; break;
    case 7: style.inverse = true; break;
    case 22: style.bold = style.faint = false; break;
    case 23: style.italic = false; break;
    case 24: style.underline = false; break;
    case 27: style.inverse = false; break;
    case 39: style.foreground = {}; break;
    case 49: style.background = {}; break;
    default: break;
    }
    const quint32 tens = code / 10;
    if (code % 10 < 8 && (tens == 3 || tens == 4 || tens == 9 || tens == 10))
        (tens % 3 == 0 ? style.foreground : style.background) = makeNamedColor(code % 10 + (tens >= 9 ? 8 : 0));
}

void appendStyledText(AnsiLine &line, Text text, const AnsiStyle &style)
{
    if (style != AnsiStyle()) {
        AnsiLine::Run *last = line.runs.empty() ? nullptr : &line.runs.back();
        if (last && last->start + last->length == line.text.size() && last->style == style)
            last->length += text.size();
        else
            line.runs.push_back({line.text.size(), text.size(), style});
    }
    line.text.append(text);
}

void eraseLastCharacter(AnsiLine &line)
{
    if (line.text.empty())
        return;
    line.text.resize(truncateUtf8(line.text, line.text.size() - 1).size());
    if (line.runs.empty())
        return;
    AnsiLine::Run &last = line.runs.back();
    if (last.start >= line.text.size())
        line.runs.pop_back();
    else
        last.length = std::min(last.length, line.text.size() - last.start);
}

} // namespace

void AnsiStyle::applyEscapeSequence(Text escapeSequence)
{
    if (!escapeSequence.starts_with("\x1b[") || !escapeSequence.ends_with('m'))
        return;
    Text rest = escapeSequence.substr(2, escapeSequence.size() - 3);
    if (!std::ranges::all_of(rest, [](char c) { return c >= '0' && c <= ';'; }))
        return;
    do {
        Text parts = takeParameter(rest, ';');
        const quint32 code = takeCode(parts, ':');
        if (code == 38 || code == 48 || code == 58) {
            const AnsiColor color = parts.empty() ? takeColor(rest, ';') : takeColor(parts, ':');
            if (code != 58) // Code 58 sets the underline color, which is ignored.
                (code == 38 ? foreground : background) = color;
        } else {
            applyPlainCode(*this, code == 4 && parts == "0" ? 24 : code);
        }
    } while (!rest.empty());
}

AnsiLine renderAnsiLine(Text line, AnsiStyle &style)
{
    AnsiLine rendered;
    bool rewrite = false;
    while (!line.empty()) {
        size_t length = findByte(line, 0, isAsciiControl);
        if (length > 0) {
            if (rewrite) {
                rendered.text.clear();
                rendered.runs.clear();
                rewrite = false;
            }
            appendStyledText(rendered, line.substr(0, length), style);
        } else if (line.front() == '\x1b') {
            const Text sequence = matchEscapeSequence(line);
            style.applyEscapeSequence(sequence);
            length = sequence.size();
        } else {
            if (line.front() == '\r')
                rewrite = true;
            else if (line.front() == '\b' && !rewrite)
                eraseLastCharacter(rendered);
            length = 1;
        }
        line.remove_prefix(length);
    }
    return rendered;
}

bool hasTerminalControls(Text text)
{
    return findByte(text, 0, isAsciiControl) < text.size();
}

} // namespace assay
