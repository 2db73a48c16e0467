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

namespace gridworld::app {
namespace {

/// The pages of docs/ that are for one kind of reader.
struct PageGroup {
    QString heading;
    QStringList pages;
};

/// The groups, in the order of docs/README.md.
QList<PageGroup> pageGroups() {
    return {
        {QDialog::tr("Watching"), {"window.md", "realms.md", "empires.md", "westeros.md", "p1.md"}},
        {QDialog::tr("Teaching"),
         {"tutorial.md", "tutorial-project.md", "tutorial-actors.md", "tutorial-game.md", "tutorial-model.md",
          "classroom.md", "from-java.md", "debugging.md", "games.md", "marking.md", "submissions.md", "gradescope.md",
          "arena.md", "tournaments.md"}},
        {QDialog::tr("Modelling"), {"example-models.md", "models.md", "experiments.md"}},
        {QDialog::tr("Reference"),
         {"install.md", "command-line.md", "plugins.md", "files.md", "protocol.md", "glossary.md", "CHANGELOG.md"}},
        {QDialog::tr("Internals"), {"architecture.md", "performance.md"}},
    };
}

/// The page's Markdown, without its pictures, which are too large to build into the program.
QString textOfPage(const QString& name) {
    static const QRegularExpression picture(QStringLiteral(R"(!\[[^\]]*\]\([^)]*\))"));
    QFile file(":/gridworld/docs/" + name);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return QString::fromUtf8(file.readAll()).remove(picture);
}

/// Returns the name by which a Markdown link refers to @p heading, such as "saved-worlds" for "Saved worlds".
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
        addPage("README.md");
        for (const PageGroup& group : pageGroups()) {
            addHeading(group.heading);
            for (const QString& page : group.pages) {
                addPage(page);
            }
        }
        auto* row = new QHBoxLayout(this);
        row->addWidget(m_pages, 1);
        row->addWidget(m_text, 4);
        connect(m_pages, &QListWidget::currentRowChanged, this, [this] { showCurrentPage(); });
        connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { follow(link); });
        selectPage("window.md");
        resizeWithinScreen(*this, {1060, 760});
    }

private:
    void addHeading(const QString& heading) {
        auto* item = new QListWidgetItem(heading, m_pages);
        QFont font = m_pages->font();
        font.setBold(true);
        item->setFont(font);
        item->setFlags(Qt::NoItemFlags);
    }

    void addPage(const QString& name) {
        const QString title = textOfPage(name).section(u'\n', 0, 0).remove(QLatin1String("# "));
        auto* item = new QListWidgetItem(title, m_pages);
        item->setData(Qt::UserRole, name);
    }

    void selectPage(const QString& name) {
        for (int row = 0; row < m_pages->count(); ++row) {
            if (m_pages->item(row)->data(Qt::UserRole) == name) {
                m_pages->setCurrentRow(row);
            }
        }
    }

    void showCurrentPage() {
        const QListWidgetItem* item = m_pages->currentItem();
        if (item == nullptr) {
            return;
        }
        m_text->setMarkdown(textOfPage(item->data(Qt::UserRole).toString()));
        m_text->document()->setDocumentMargin(14);
    }

    void follow(const QUrl& link) {
        if (!link.isRelative()) {
            QDesktopServices::openUrl(link);
            return;
        }
        selectPage(link.path());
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
