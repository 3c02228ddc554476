// The user's pack: using it, saving it, loading a saved one and removing it.

import { byId, download, fill, h } from "../../parts/dom.js";
import { onFiles } from "../../parts/fields.js";
import { Status } from "../../parts/status.js";
import { ownPack, pack } from "../../state.js";
import { keepPack } from "../../storage.js";
import { textWorker } from "../../workers.js";

/** Starts the pack's card, and gives the way to load a saved pack. */
export function startPack(): (file: File) => void {
  const use = byId<HTMLInputElement>("teach-use");
  const status = new Status(byId("teach-pack-status"));

  function show(): void {
    const own = ownPack.get();
    byId("teach-pack").hidden = !own;
    use.checked = pack.get() !== null;
    fill(
      byId("teach-pack-name"),
      own ? h("strong", own.name) : h("span.faint", "Adapt the model, or load a saved pack."),
    );
  }

  async function load(file: File): Promise<void> {
    const bytes = await status.run(async () => {
      await textWorker.call("checkPack", file);
      return new Uint8Array(await file.arrayBuffer());
    });
    if (bytes) keepPack({ name: file.name, bytes }, true);
  }

  use.onchange = () => keepPack(ownPack.get(), use.checked);
  byId("teach-download").onclick = () => {
    const own = ownPack.get();
    if (own) download(own.name, own.bytes);
  };
  byId("teach-remove").onclick = () => {
    if (!confirm(`Remove ${ownPack.get()?.name} from this device?`)) return;
    keepPack(null, false);
    byId("teach-load").focus();
  };
  onFiles(byId<HTMLInputElement>("teach-load"), ([file]) => load(file));
  ownPack.watch(show);
  pack.watch(show);
  show();
  return load;
}
