#pragma once

#include <gridworld/color.h>

#include <QObject>
#include <QString>

namespace gridworld::app {

/// The type, colour and width that the placing tools use. Erase uses the width too.
class Brush : public QObject {
    Q_OBJECT

public:
    static constexpr int MAX_WIDTH = 25;

    const QString& type() const { return m_type; }
    /// If this is unset, each type gets its usual colour.
    std::optional<Color> color() const { return m_color; }
    /// The brush's diameter, in cells.
    int width() const { return m_width; }

    void setType(const QString& type) { change(m_type, type); }
    void setColor(std::optional<Color> color) { change(m_color, color); }
    void setWidth(int width) { change(m_width, width); }

signals:
    void changed();

private:
    template <class Value>
    void change(Value& member, const Value& value) {
        if (std::exchange(member, value) != value) {
            emit changed();
        }
    }

    QString m_type;
    std::optional<Color> m_color;
    int m_width = 1;
};

}  // namespace gridworld::app
