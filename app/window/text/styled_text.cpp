#include "app/window/text/styled_text.h"

#include <QTextBlock>
#include <QTextDocument>

namespace mancala {

QString styledText(const QString& markdown) {
    QTextDocument document;
    document.setMarkdown(markdown, QTextDocument::MarkdownNoHTML);
    QString styled;
    for (auto piece = document.begin().begin(); !piece.atEnd(); ++piece) {
        const QTextCharFormat format = piece.fragment().charFormat();
        QString text = piece.fragment().text().toHtmlEscaped();
        if (format.fontItalic()) {
            text = QStringLiteral("<i>%1</i>").arg(text);
        }
        if (format.fontWeight() > QFont::Normal) {
            text = QStringLiteral("<b>%1</b>").arg(text);
        }
        if (format.anchorHref().startsWith(u"source:") && styled.endsWith(u' ')) {
            // A citation does not begin a line. Styled text takes the character itself for a space.
            styled.replace(styled.size() - 1, 1, "&nbsp;");
        }
        if (format.isAnchor()) {
            text = QStringLiteral("<a href=\"%1\">%2</a>")
                       .arg(format.anchorHref().toHtmlEscaped(), text);
        }
        styled += text;
    }
    return styled;
}

} // namespace mancala
