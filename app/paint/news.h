#pragma once

#include "paint/viewport.h"
#include "sides/chronicle.h"
#include "story/titles.h"

#include <QImage>

#include <deque>
#include <span>

// The great events of a war. Each gets a short banner over the map, and a pulse at its place.

namespace gridworld::app {

struct News {
    QString text;
    std::optional<Color> side;
    std::optional<Location> place;
};

/// Tells those of @p entries that are news at @p step.
std::vector<News> newsAt(std::int64_t step, std::span<const host::ChronicleEntry> entries, const SideNames& names);

/// A piece of news, and how far it is through its time on the screen, from 0 to 1.
struct AgedNews {
    News news;
    double age = 0;
};

/// Keeps the few latest pieces of news, each for a few seconds. The times may count from any moment.
class NewsQueue {
public:
    void add(const std::vector<News>& news, double seconds);
    void clear() { m_items.clear(); }
    bool isEmpty() const { return m_items.empty(); }

    /// The news to show at this time, with the oldest first. What has had its time is forgotten.
    std::vector<AgedNews> take(double seconds);

private:
    std::deque<std::pair<News, double>> m_items;
};

/// Paints the pulses, and the banners along the top of @p area. @p scale is 1 for text of the usual size.
void paintNews(QImage& target, std::span<const AgedNews> news, const Viewport& viewport, QRect area, double scale);

}  // namespace gridworld::app
