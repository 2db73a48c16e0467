#include "window/panels/make_up_bar.h"

#include <QPainter>

#include <array>

namespace gridworld::app {
namespace {

/// These are muted, so that they aren't taken for the colours of sides.
constexpr std::array<QRgb, 8> TYPE_COLORS{0xff4a4540, 0xff7fa3c4, 0xffb5714f, 0xff86ad7a,
                                          0xffdcc37a, 0xff9a83b5, 0xffd9a0a8, 0xff4f8a8b};

}  // namespace

QColor MakeUpBar::colorOf(const QString& type) const {
    if (!m_seenTypes.contains(type)) {
        m_seenTypes << type;
    }
    return TYPE_COLORS[m_seenTypes.indexOf(type) % TYPE_COLORS.size()];
}

QString MakeUpBar::legend() const {
    QStringList items;
    for (const QString& type : m_model.overview().types.mid(0, TYPE_COLORS.size())) {
        items << QStringLiteral("<nobr><font color='%1'>■</font>&nbsp;%2</nobr>")
                     .arg(colorOf(type).name(), titleOf(type).toHtmlEscaped());
    }
    return items.join(u' ');
}

void MakeUpBar::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const Standing& standing = m_model.standingAt(index.row());
    const QRectF bar = option.rect.adjusted(6, 4, -2, -4);
    double left = bar.left();
    for (int type = 0; standing.actors > 0 && type < std::ssize(standing.byType); ++type) {
        const double width = bar.width() * standing.byType[type] / standing.actors;
        painter->fillRect(QRectF(left, bar.top(), width, bar.height()), colorOf(m_model.overview().types[type]));
        left += width;
    }
}

}  // namespace gridworld::app
