import { render } from "preact";
import { explorer } from "./explorer.ts";
import { PUBLISHED } from "./published.ts";
import { Explorer } from "./screens/Explorer.tsx";

explorer.openPublished(PUBLISHED?.games ?? "");
render(<Explorer deskFiles={[]} />, document.getElementById("app") ?? document.body);
