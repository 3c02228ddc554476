import { runDirectly } from "../../../run.js";

export const dynamic = "force-dynamic";

export async function GET() {
  return new Response(await runDirectly());
}
