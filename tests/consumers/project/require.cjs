const { loadClassifier } = require("opinio");

loadClassifier().then((classifier) => console.log(classifier.classify("I love it").label));
