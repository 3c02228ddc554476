// A worker that lends a core to the finding of themes.

import { analyzer } from "./models.js";
import { serve } from "./serve.js";

async function load(): Promise<void> {
  await analyzer();
}

/** `samples` holds one text in each of the languages that the texts need. */
async function digest(texts: string[], samples: string[]): Promise<Uint8Array> {
  const model = await analyzer();
  await model.prepare(samples);
  return model.digest(texts);
}

const services = serve({ load, digest });
export type DigestServices = typeof services;
