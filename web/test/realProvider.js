import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const loginPage = `<!doctype html><link rel="icon" href="data:,"><form method="post">
  <label>User <input name="user"></label><button>Log in</button><button name="cancel" value="yes">Cancel</button></form>`;

/**
 * Starts the package oidc-provider for one client. Users holds each user's claims, by name. As the
 * standard asks, it keeps them out of the ID token, and gives them at its userinfo endpoint.
 */
export async function realProvider(client, users) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [client],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["for this test only"] },
    claims: { openid: ["sub"], email: ["email"], profile: ["preferred_username", "roles", "groups"] },
    findAccount: (_, name) => ({ accountId: name, claims: () => ({ sub: name, ...users[name] }) }),
    // Its own pages load a font from another site.
    features: { devInteractions: { enabled: false } },
    renderError: (context, error) => void (context.body = error),
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
  });

  async function interact(request, response) {
    if (request.method === "GET") return response.writeHead(200, { "Content-Type": "text/html" }).end(loginPage);
    const form = new URLSearchParams(await text(request));
    if (form.has("cancel")) {
      const refusal = { error: "access_denied", error_description: "the user has <b>canceled</b>" };
      return provider.interactionFinished(request, response, refusal);
    }
    const accountId = form.get("user");
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope("openid profile email");
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  const answer = provider.callback();
  server.on("request", (request, response) =>
    (request.url.startsWith("/interaction/") ? interact : answer)(request, response),
  );
  return { issuer, stop: () => server.close().closeAllConnections() };
}
