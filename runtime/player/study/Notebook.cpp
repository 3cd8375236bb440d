#include "runtime/player/study/Notebook.h"

#include "runtime/learning/questions/TypedText.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/player/study/Reader.h"
#include "runtime/widgets/FileDialogs.h"
#include "runtime/widgets/RichTextView.h"
#include "runtime/widgets/Rows.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QStackedWidget>

namespace quad {

namespace {

QString linkInWords(const Syllabus& syllabus, const Note& note) {
    const Book* book = syllabus.book(note.book);
    return book ? book->title + ", " + placeInWords(syllabus.isRecording(*book), note.place) : QString();
}

class Notebook : public QWidget {
public:
    Notebook(Learner& learner, std::function<void(Bookmark)> open, std::function<Bookmark()> here)
        : m_learner(learner), m_open(std::move(open)), m_here(std::move(here)) {
        setObjectName("notebook");
        m_search->setObjectName("searchNotes");
        m_search->setPlaceholderText(Tr::tr("Search your notes"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_list->setObjectName("notes");
        m_list->setAccessibleName(Tr::tr("Notes"));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_text->setObjectName("noteText");
        m_text->setAccessibleName(Tr::tr("Note"));
        m_text->setPlaceholderText(Tr::tr("Write a note. Markdown works here: **bold**, *italic*, `code` and lists."));
        m_text->setTabChangesFocus(true);
        m_faces->addWidget(m_text);
        m_faces->addWidget(m_preview);
        m_link = actionButton({}, "noteLink", "link", this, [this] { m_open({m_note.book, m_note.place}); });
        m_link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_remove = actionButton({}, "removeNote", "quiet", this, [this] { remove(); });
        auto* listing = new QVBoxLayout;
        listing->addWidget(inARow({m_search, actionButton(Tr::tr("New note"), "newNote", "primary", this, [this] {
                                       edit({});
                                       m_text->setFocus();
                                   })}));
        listing->addWidget(m_list, 1);
        auto* writing = new QVBoxLayout;
        writing->addWidget(inARow({segments({}, {Tr::tr("Write"), Tr::tr("Preview")}, 0,
                                            [this](int face) {
                                                m_faces->setCurrentIndex(face);
                                                preview();
                                            }),
                                   nullptr, m_remove}));
        writing->addWidget(m_link);
        writing->addWidget(m_faces, 1);
        auto* layout = new QBoxLayout(m_here ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
        layout->setContentsMargins({});
        layout->setSpacing(12);
        layout->addLayout(listing, 2);
        layout->addLayout(writing, 3);
        connect(m_search, &QLineEdit::textChanged, this, [this] { list(); });
        connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
            if (const Note* note = findByKey(m_learner.record().notes, m_listed.value(row))) edit(*note);
        });
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] { keep(); });
        setFocusProxy(m_text);
        edit({});
    }

private:
    void edit(const Note& note) {
        m_note = note;
        m_removed.reset();
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(note.text);
        m_text->moveCursor(QTextCursor::End);
        preview();
        list();
    }

    /// A note comes to be with its first letter, and is linked to where the book is then.
    void keep() {
        m_removed.reset();
        if (!m_note.key) {
            const Bookmark at = m_here ? m_here() : Bookmark();
            m_note = {NoteId::generate(), {}, at.book, at.place};
        }
        m_note.text = m_text->toPlainText();
        if (m_note.text.isEmpty())
            m_learner.removeNote(m_note.key);
        else
            m_learner.putNote(m_note);
        list();
    }

    void remove() {
        const Note note = m_removed.value_or(m_note);
        const bool restoring = m_removed.has_value();
        if (restoring)
            m_learner.putNote(note);
        else
            m_learner.removeNote(note.key);
        edit(restoring ? note : Note());
        if (!restoring) m_removed = note;
        list();
    }

    void preview() {
        m_preview->clear();
        if (m_faces->currentWidget() == m_preview) m_preview->add(new RichTextView(m_note.text));
    }

    void list() {
        static const QRegularExpression markup(R"(^[#>\-\s]+|\*\*|`)");
        const QSignalBlocker quiet(m_list);
        QStringList rows;
        m_listed.clear();
        const QList<Note>& notes = m_learner.record().notes;
        for (auto note = notes.rbegin(); note != notes.rend(); ++note) {
            const QString link = linkInWords(m_learner.syllabus(), *note), wanted = foldedName(m_search->text());
            if (wanted.isEmpty() ? m_here && note->book != m_here().book
                                 : !foldedName(note->text + ' ' + link).contains(wanted))
                continue;
            m_listed << note->key;
            rows << note->text.trimmed().section('\n', 0, 0).left(80).remove(markup) + '\n' +
                        (link.isEmpty() ? QLocale().toString(QDateTime::fromSecsSinceEpoch(note->changed).date(),
                                                             QLocale::ShortFormat)
                                        : link);
        }
        if (std::exchange(m_rows, rows) != rows) {
            m_list->clear();
            m_list->addItems(rows);
        }
        m_list->setCurrentRow(int(m_listed.indexOf(m_note.key)));
        m_link->setText(buttonText(linkInWords(m_learner.syllabus(), m_note)));
        m_link->setVisible(!m_link->text().isEmpty());
        m_remove->setText(m_removed ? Tr::tr("Undo") : Tr::tr("Delete"));
        m_remove->setEnabled(m_removed || !m_note.text.isEmpty());
    }

    Learner& m_learner;
    std::function<void(Bookmark)> m_open;
    std::function<Bookmark()> m_here;
    Note m_note;
    std::optional<Note> m_removed;
    QList<NoteId> m_listed;
    QStringList m_rows;
    QLineEdit* m_search = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    Page* m_preview = new Page;
    QStackedWidget* m_faces = new QStackedWidget;
    QPushButton *m_link, *m_remove;
};

} // namespace

QWidget* makeNotebook(Learner& learner, const std::function<void(Bookmark)>& open,
                      const std::function<Bookmark()>& here) {
    return new Notebook(learner, open, here);
}

QString notesAsMarkdown(const Learner& learner) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>#&~|]))");
    const auto plain = [](const QString& text) { return text.simplified().replace(markup, "\\\\1"); };
    QStringList parts{"# " + plain(learner.project().name)};
    for (const Note& note : learner.record().notes) {
        const QString link = linkInWords(learner.syllabus(), note);
        parts << (link.isEmpty() ? QString() : '*' + plain(link) + "*\n\n") + note.text.trimmed();
    }
    return parts.join("\n\n---\n\n") + '\n';
}

void showNotebook(Player& player) {
    auto* card = new Card(Tr::tr("Notebook"), &player);
    QWidget* notebook = makeNotebook(player.learner(), [&player](Bookmark at) { openBook(player, at.book, at.place); });
    card->addToHeader(actionButton(Tr::tr("Export…"), "exportNotes", "", card, [&player] {
        askWhereToSave(&player, Tr::tr("Export your notes"), Tr::tr("Markdown (*.md)"),
                       safeFileName(player.learner().project().name) + ".md", [&player](const QString& path) {
                           player.study().reportSaved(path,
                                                      writeFile(path, notesAsMarkdown(player.learner()).toUtf8()));
                       });
    }));
    card->add(notebook, 1);
    card->setFocusProxy(notebook);
    player.cards().show(card, CardSize::Wide);
    player.study().timeStudy(card);
}

} // namespace quad
