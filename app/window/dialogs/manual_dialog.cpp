#include "window/dialogs/manual_dialog.h"

#include "window/common/controls.h"

#include <QDesktopServices>
#include <QDialog>
#include <QFile>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

#include <array>

namespace gridworld::app {
namespace {

/// The pages of docs/, in the order in which they are listed.
constexpr std::array PAGES{"window.md",    "realms.md",      "empires.md",   "westeros.md",     "p1.md",
                           "life.md",      "segregation.md", "pasture.md",   "fire.md",         "tutorial.md",
                           "debugging.md", "games.md",       "marking.md",   "arena.md",        "tournaments.md",
                           "protocol.md",  "models.md",      "from-java.md", "command-line.md", "experiments.md",
                           "files.md",     "glossary.md",    "install.md",   "performance.md",  "architecture.md",
                           "CHANGELOG.md"};

/// The page's Markdown, without its pictures, which are too large to build into the program.
QString textOfPage(const QString& name) {
    static const QRegularExpression picture(QStringLiteral(R"(!\[[^\]]*\]\([^)]*\))"));
    QFile file(":/gridworld/docs/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).remove(picture) : QString();
}

/// "saved-worlds" for "Saved worlds", as links in Markdown name a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(QStringLiteral(R"([^\w -])"));
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

class ManualDialog : public QDialog {
public:
    static constexpr QLatin1String NAME{"manual"};

    explicit ManualDialog(QWidget& window) : QDialog(&window), m_pages(new QListWidget), m_text(new QTextBrowser) {
        setObjectName(NAME);
        setWindowTitle(tr("Manual"));
        m_pages->setAccessibleName(tr("Pages"));
        m_pages->setWordWrap(true);
        m_text->setAccessibleName(tr("Page"));
        m_text->setOpenLinks(false);
        for (const char* page : PAGES) {
            m_pages->addItem(textOfPage(page).section(u'\n', 0, 0).remove(QLatin1String("# ")));
        }
        auto* row = new QHBoxLayout(this);
        row->addWidget(m_pages, 1);
        row->addWidget(m_text, 4);
        connect(m_pages, &QListWidget::currentRowChanged, this, [this](int page) { showPage(page); });
        connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { follow(link); });
        m_pages->setCurrentRow(0);
        resizeWithinScreen(*this, {1060, 760});
    }

private:
    void showPage(int page) {
        m_text->setMarkdown(textOfPage(PAGES.at(std::max(page, 0))));
        m_text->document()->setDocumentMargin(14);
    }

    void follow(const QUrl& link) {
        if (!link.isRelative()) {
            QDesktopServices::openUrl(link);
            return;
        }
        if (const qsizetype page = QStringList(PAGES.begin(), PAGES.end()).indexOf(link.path()); page >= 0) {
            m_pages->setCurrentRow(static_cast<int>(page));
        }
        for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.fragment()) {
                // Coming from the end leaves the heading at the top of the view.
                m_text->moveCursor(QTextCursor::End);
                m_text->setTextCursor(QTextCursor(block));
            }
        }
    }

    QListWidget* m_pages;
    QTextBrowser* m_text;
};

}  // namespace

void showManual(QWidget& window) {
    auto* dialog = window.findChild<QDialog*>(ManualDialog::NAME);
    if (dialog == nullptr) {
        dialog = new ManualDialog(window);
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

}  // namespace gridworld::app
