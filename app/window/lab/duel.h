#pragma once

#include "app/window/board/board_scene.h"
#include "app/window/lists/row_model.h"
#include "app/window/thinking/endgames.h"
#include "app/window/thinking/search_report_model.h"

namespace mancala {

/// `master`'s view for South after a move.
struct DuelScore {
    Q_GADGET

public:
    MANCALA_FIELD(qreal, lead); ///< from -1 to 1
    MANCALA_FIELD(QString, text);
    MANCALA_FIELD(QString, mark); ///< a duel marks no move
};

/// Two opponents at one board: a live game, or the replay of a finished one. Either can be paused
/// and stepped through.
class Duel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board MEMBER m_boardId NOTIFY boardChanged REQUIRED)
    Q_PROPERTY(mancala::Endgames* endgames MEMBER m_endgames NOTIFY changed)
    Q_PROPERTY(mancala::BoardScene* scene READ scene CONSTANT)
    Q_PROPERTY(mancala::SearchReportModel* southReport READ southReport CONSTANT)
    Q_PROPERTY(mancala::SearchReportModel* northReport READ northReport CONSTANT)
    Q_PROPERTY(mancala::RowModel* graph READ graph CONSTANT)
    Q_PROPERTY(QString southName READ southName NOTIFY changed)
    Q_PROPERTY(QString northName READ northName NOTIFY changed)
    Q_PROPERTY(int ply READ ply NOTIFY changed)
    Q_PROPERTY(int length READ length NOTIFY changed)
    Q_PROPERTY(bool running MEMBER m_running NOTIFY changed)
    Q_PROPERTY(bool canGoOn READ canGoOn NOTIFY changed)
    Q_PROPERTY(bool live READ isLive NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(QList<QString> moves READ moves NOTIFY changed)
    /// Where the loser gave most away, and how. Empty and 0 until the game has been judged.
    Q_PROPERTY(QString turningPoint MEMBER m_turningPoint NOTIFY changed)
    Q_PROPERTY(int turningPly MEMBER m_turningPly NOTIFY changed)

public:
    explicit Duel(QObject* parent = nullptr);

    /// Each game has the next seed, so they come in the same order every time.
    Q_INVOKABLE void begin(const QString& south, const QString& north);
    /// `ending` is for a game that its moves do not finish, such as a forfeit.
    Q_INVOKABLE void replay(const QString& south, const QString& north, const QStringList& moves,
                            const QString& ending);
    Q_INVOKABLE void setRunning(bool running);
    /// Pauses after so many moves.
    Q_INVOKABLE void goTo(int ply);

    BoardScene* scene() { return &m_scene; }
    SearchReportModel* southReport() { return &m_searchReports[Side::South]; }
    SearchReportModel* northReport() { return &m_searchReports[Side::North]; }

    RowModel* graph() { return &m_graph; }
    QString southName() const { return m_names[Side::South]; }
    QString northName() const { return m_names[Side::North]; }
    int ply() const { return m_game ? static_cast<int>(m_game->moves().size()) : 0; }
    int length() const { return static_cast<int>(m_steps.size()); }
    bool isLive() const { return m_opponents.has_value(); }
    bool canGoOn() const { return ply() < length() || (isLive() && m_verdict.isEmpty()); }
    QString caption() const;
    QStringList moves() const;

signals:
    void boardChanged();
    void changed();

private:
    struct Step {
        Turn turn;
        std::optional<Report> report;
    };

    void clear(const QString& south, const QString& north);
    void append(const std::string& move, const std::optional<Report>& report);
    Seats seats() const;
    void proceed();
    void showReports();
    void appraiseMoves();
    void findTurningPoint();

    QString m_boardId;
    Endgames* m_endgames = nullptr;
    std::optional<BySide<Opponent>> m_opponents;
    BySide<QString> m_names;
    std::uint64_t m_seed = 0;
    std::unique_ptr<Game> m_game;  ///< as shown
    std::unique_ptr<Game> m_whole; ///< after every step
    std::vector<Step> m_steps;

    bool m_running = false;
    QString m_verdict;
    QString m_turningPoint;
    int m_turningPly = 0;

    BoardScene m_scene{this};
    BySide<SearchReportModel> m_searchReports;
    RowModelOf<DuelScore> m_graph{this};
    QTimer m_breath;
    BySide<SearchRunner> m_runners;
    BackgroundTask m_appraiser;
};

} // namespace mancala
