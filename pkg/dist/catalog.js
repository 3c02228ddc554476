import { disposed, guard } from "./error.js";
import * as signatures from "./signatures.js";
export function catalogOf(opened) {
    function use(call) {
        const index = opened;
        if (!index)
            throw disposed("catalog");
        return guard(() => call(index));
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
