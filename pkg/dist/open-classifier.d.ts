import { type EngineSettings } from "./loader.js";
import type { Shipped } from "./packs.js";
import type { Session } from "./session.js";
export declare function openClassifier(settings: EngineSettings, shipped: Shipped): Promise<Session>;
