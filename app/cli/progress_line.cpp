#include "cli/progress_line.h"

#include "cli/console.h"
#include "cli/signals.h"
#include "text/numbers.h"

#include <algorithm>
#include <cmath>

namespace gridworld::cli {
namespace {

constexpr qint64 MILLISECONDS_BETWEEN_DRAWINGS = 200;
constexpr int BAR_WIDTH = 16;

QString formatDuration(double seconds) {
    if (seconds < 100) {
        return QString::number(std::ceil(seconds)) + " s";
    }
    if (seconds < 6000) {
        return QString::number(std::round(seconds / 60)) + " min";
    }
    return QString::number(std::round(seconds / 360) / 10) + " h";
}

}  // namespace

ProgressLine::ProgressLine() : m_isTerminal(isStandardErrorATerminal()) {
    m_clock.start();
}

ProgressLine::~ProgressLine() {
    clear();
}

void ProgressLine::showCount(qint64 done, qint64 total, QStringView unit, qint64 doneBefore) {
    if (done == doneBefore || !isTimeToRedraw()) {
        return;
    }
    const double rate = 1000.0 * static_cast<double>(done - doneBefore) / static_cast<double>(m_clock.elapsed());
    const int decimals = rate < 100 ? 1 : 0;
    draw(static_cast<double>(done) / static_cast<double>(total),
         QStringLiteral("%1/%2, %3 %4/s, %5 left")
             .arg(host::formatCount(done), host::formatCount(total), QString::number(rate, 'f', decimals), unit,
                  formatDuration(static_cast<double>(total - done) / rate)));
}

FileObserver ProgressLine::observe(const QString& activity) {
    const auto progress = [this, activity](double done) {
        if (isTimeToRedraw()) {
            draw(done, activity);
        }
        return true;
    };
    const auto warning = [this](const QString& message) {
        clear();
        warn(message);
    };
    return {progress, warning};
}

FileObserver ProgressLine::observeUntilInterrupted(const QString& activity) {
    FileObserver observer = observe(activity);
    observer.progress = [show = observer.progress](double done) { return show(done) && !interruptFlag(); };
    return observer;
}

void ProgressLine::clear() {
    if (m_width > 0) {
        returnToStartOfLine();
        printToStandardError(QString(m_width, u' '));
        returnToStartOfLine();
        m_width = 0;
    }
}

bool ProgressLine::isTimeToRedraw() {
    return m_isTerminal && m_clock.elapsed() - m_lastDrawn >= MILLISECONDS_BETWEEN_DRAWINGS;
}

void ProgressLine::draw(double fraction, const QString& text) {
    const QString bar(static_cast<int>(std::clamp(fraction, 0.0, 1.0) * BAR_WIDTH), u'#');
    const QString line = QString(u'[' + bar.leftJustified(BAR_WIDTH, u'.') + "] " + text).leftJustified(m_width);
    returnToStartOfLine();
    printToStandardError(line);
    m_width = line.size();
    m_lastDrawn = m_clock.elapsed();
}

}  // namespace gridworld::cli
