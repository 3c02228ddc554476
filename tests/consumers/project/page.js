import "opinio/element";
import { run } from "./run.js";

run().then((result) => document.querySelector("output").append(result));
