#include "archive/catalogue/course.h"

#include "archive/catalogue/json_reader.h"

#include <algorithm>

namespace mancala {

using namespace Qt::StringLiterals;

namespace {

LessonStep readStep(JsonReader::Object& fields) {
    LessonStep step{.id = fields.text(u"id"_s),
                    .title = fields.text(u"title"_s),
                    .position = fields.text(u"position"_s),
                    .text = fields.text(u"text"_s),
                    .task = fields.text(u"task"_s),
                    .answers = fields.texts(u"answers"_s),
                    .done = fields.text(u"done"_s),
                    .why = fields.optionalText(u"why"_s),
                    .claims = fields.has(u"claims"_s) ? fields.texts(u"claims"_s) : QStringList()};
    if (step.answers.isEmpty()) {
        fields.reject(u"answers"_s, u"is empty"_s);
    }
    if (fields.has(u"wrong"_s)) {
        for (JsonReader::Object& wrong : fields.objects(u"wrong"_s)) {
            step.wrong.append(
                {wrong.text(u"move"_s), wrong.text(u"why"_s), wrong.optionalText(u"reply"_s)});
            wrong.rejectUnreadFields();
        }
    }
    fields.rejectUnreadFields();
    return step;
}

} // namespace

Result<Course, QString> parseCourse(const QByteArray& json, const QString& game) {
    JsonReader reader(json);
    JsonReader::Object root = reader.root();
    Course course;
    for (JsonReader::Object& lesson : root.objects(u"lessons"_s)) {
        const QString title = lesson.text(u"title"_s);
        const QString board = lesson.optionalText(u"board"_s);
        for (JsonReader::Object& fields : lesson.objects(u"steps"_s)) {
            LessonStep step = readStep(fields);
            if (std::ranges::count(course, step.id, &LessonStep::id) > 0) {
                fields.reject(u"id"_s, u"repeats that of an earlier step"_s);
            }
            step.lesson = title;
            step.board = board.isEmpty() ? game : board;
            course.append(step);
        }
        lesson.rejectUnreadFields();
    }
    root.rejectUnreadFields();
    if (reader.fault()) {
        return *reader.fault();
    }
    return course;
}

} // namespace mancala
