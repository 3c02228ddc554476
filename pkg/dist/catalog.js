import { disposed, guard } from "./error.js";
import * as signatures from "./signatures.js";
export function catalogOf(opened, session) {
    let { engine } = session.loaded;
    function use(call) {
        return guard(() => {
            if (!opened)
                throw disposed("catalog");
            if (!session.isDisposed && session.loaded.engine !== engine) {
                const moved = session.loaded.engine.openCatalog(opened.toBytes());
                opened.free();
                [opened, engine] = [moved, session.loaded.engine];
            }
            return call(opened);
        });
    }
    return {
        size: () => use((index) => index.size()),
        add: (items) => use((index) => index.add(signatures.items(items, "items"))),
        remove: (ids) => use((index) => index.remove(signatures.strings(ids, "ids"))),
        recommend: (context, options) => use((index) => index.recommend(signatures.context(context, "context"), signatures.recommendOptions(options))),
        toBytes: () => use((index) => index.toBytes()),
        dispose() {
            opened?.free();
            opened = undefined;
        },
    };
}
