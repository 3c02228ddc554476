import { loadClassifier } from "opinio/classifier";
import de from "opinio/classifier/de";
import en from "opinio/classifier/en";

loadClassifier({ bundled: [en, de] }).then((classifier) => {
  document.querySelector("output").append(classifier.classify("Leider sehr schlecht").label);
});
