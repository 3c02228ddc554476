// The worker for long jobs.

import { describeRow, recommend, sampleText } from "./catalog.js";
import { countExamples, extractLexicon, train } from "./lessons.js";
import { cancel } from "./progress.js";
import { serve } from "./serve.js";

const services = serve({ cancel, countExamples, describeRow, extractLexicon, recommend, sampleText, train });
export type JobServices = typeof services;
