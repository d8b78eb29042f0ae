import QtQuick

// Where the reader is and has been. A place is a page, with a game and a position or a view if it takes them.
// It keeps the search and the filters that it was left with.
QtObject {
    property var places: []
    property int index: -1
    // The window has shown its first frame, so work that can wait may begin.
    property bool painted: false
    property string query: ""
    property var filters: ({})

    readonly property string page: index < 0 ? "" : places[index].page
    readonly property bool atHome: page === "games" && places[index].game === ""
    readonly property bool canGoBack: index > 0
    readonly property bool canGoForward: index < places.length - 1

    signal firstResultWanted
    signal leaving(place: var)
    signal arrived(place: var)

    function go(page: string, game: string, position: string) {
        const here = places[index];
        const narrowed = query !== "" || Object.values(filters).some(value => value !== "");
        if (!here || here.page !== page || here.game !== game || here.position !== position || narrowed)
            visit({ page, game, position });
    }

    function visit(place: var) {
        const blank = { page: "games", game: "", position: "", query: "", filters: {}, scrolled: 0 };
        places = places.slice(0, index + 1).concat([Object.assign(blank, place)]);
        step(1);
    }

    function step(by: int) {
        const place = places[index + by];
        if (!place)
            return;
        if (index >= 0)
            leaving(Object.assign(places[index], { query, filters }));
        index += by;
        query = place.query;
        filters = place.filters;
        arrived(place);
    }

    function startOver() {
        index = -1;
        visit({});
    }

    // Changes what Back will return to, without making a new place.
    function amend(game: string, position: string) {
        Object.assign(places[index], { game, position });
    }

    function search(words: string) {
        if (atHome)
            query = words;
        else if (words !== "")
            visit({ query: words });
    }

    function filter(name: string, value: string) {
        filters = Object.assign({}, filters, { [name]: value });
    }

    // A link in the catalogue's prose: "game:bao" or "page:opponents".
    function follow(link: string) {
        const [kind, target] = link.split(":");
        if (kind === "game")
            go("games", target, "");
        else if (kind === "page")
            go(target, "", "");
    }
}
