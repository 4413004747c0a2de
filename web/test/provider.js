import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

/**
 * Starts an OpenID Connect provider whose one user has these claims. A browser finds it under
 * localhost, which is another site than 127.0.0.1, so it treats cookies as it does in production.
 */
export async function provide(claims) {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  let asked;
  const routes = {
    "/.well-known/openid-configuration": () => ({
      issuer,
      authorization_endpoint: `${site}/authorize`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/keys`,
      id_token_signing_alg_values_supported: ["RS256"],
    }),
    "/keys": () => ({ keys: [publicKey.export({ format: "jwk" })] }),
    "/authorize": (query) => {
      asked = Object.fromEntries(query);
      return `<link rel="icon" href="data:,"><a href="${asked.redirect_uri}?code=c&state=${asked.state}">Allow</a>`;
    },
    "/token": (_, form) => {
      const challenge = createHash("sha256").update(form.get("code_verifier")).digest("base64url");
      if (challenge !== asked.code_challenge) return { error: "invalid_grant" };
      const exp = Math.floor(Date.now() / 1000) + 600;
      const payload = { iss: issuer, sub: "1", aud: asked.client_id, nonce: asked.nonce, exp, ...claims };
      const signed = `${encode({ alg: "RS256" })}.${encode(payload)}`;
      const signature = sign("sha256", Buffer.from(signed), privateKey).toString("base64url");
      return { access_token: "a", token_type: "Bearer", id_token: `${signed}.${signature}` };
    },
  };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, issuer);
    const answer = routes[url.pathname]?.(url.searchParams, new URLSearchParams(await text(request)));
    const isPage = typeof answer === "string";
    response.writeHead(answer ? 200 : 404, { "Content-Type": isPage ? "text/html" : "application/json" });
    response.end(isPage ? answer : JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const site = issuer.replace("127.0.0.1", "localhost");
  return { issuer, site, stop: () => server.close().closeAllConnections() };
}
