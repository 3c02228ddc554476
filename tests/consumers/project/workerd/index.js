import { loadClassifier } from "opinio";
import pack from "opinio/packs/en.sentiment.pack";
import { loadTrainer } from "opinio/train";

export default {
  async test() {
    const classifier = await loadClassifier({ packs: [pack] });
    const table = (await loadTrainer()).readTable(new TextEncoder().encode("id,review\n1,I love it\n"));
    const { message } = await loadClassifier().catch((error) => error);
    console.log(`result: ${classifier.classify(table.rows[0][1]).label}; ${message}`);
  },
};
