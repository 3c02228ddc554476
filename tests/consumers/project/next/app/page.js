"use client";

import "opinio/element";
import { useEffect, useState } from "react";
import { run } from "../../run.js";

export default function Page() {
  const [result, setResult] = useState("");
  useEffect(() => void run().then(setResult), []);
  return (
    <main>
      <opinio-review suppressHydrationWarning>I love it</opinio-review>
      <output>{result}</output>
    </main>
  );
}
