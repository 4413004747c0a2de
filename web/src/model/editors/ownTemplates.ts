// The element templates of the connectors that Mortise has built in.

type Property = Record<string, unknown>;

const hidden = (value: string, binding: Property): Property => ({ type: "Hidden", value, binding });
const fixed = (name: string, value: string) => hidden(value, { type: "zeebe:input", name });
const jobType = (type: string) => hidden(type, { type: "zeebe:taskDefinition", property: "type" });

/** An input that is text or FEEL, and is left out of the model while it is empty. */
const input = (name: string, label: string, more: Property = {}): Property => ({
  id: name,
  label,
  type: "String",
  feel: "optional",
  optional: true,
  binding: { type: "zeebe:input", name },
  ...more,
});

const required = { optional: false, constraints: { notEmpty: true } };
const expression = { type: "Text", feel: "required" };
const secret = { ...required, description: "A reference such as {{secrets.NAME}} keeps it out of the model." };
const when = (property: string, ...oneOf: string[]) => ({ condition: { property, oneOf } });

/** An input with one of some values, by their labels. The first is the default. */
const choice = (name: string, label: string, values: Record<string, string>, more: Property = {}): Property => ({
  id: name,
  label,
  type: "Dropdown",
  value: Object.values(values)[0],
  choices: Object.entries(values).map(([name, value]) => ({ name, value })),
  binding: { type: "zeebe:input", name },
  ...more,
});

const header = (key: string, label: string, more: Property = {}): Property => ({
  label,
  type: "String",
  binding: { type: "zeebe:taskHeader", key },
  ...more,
});

const result = (variable: string) => [
  header("resultVariable", "Result variable", { value: variable }),
  header("resultExpression", "Result expression", { ...expression, description: "A context of variables to set." }),
  header("errorExpression", "Error expression", { ...expression, description: "May give bpmnError(code, message)." }),
];

const authentication = (at: string) => [
  choice(`${at}.type`, "Authentication", { None: "noAuth", "Bearer token": "bearer", Password: "basic" }),
  input(`${at}.token`, "Token", { ...secret, ...when(`${at}.type`, "bearer") }),
  input(`${at}.username`, "User name", { ...required, ...when(`${at}.type`, "basic") }),
  input(`${at}.password`, "Password", { ...secret, ...when(`${at}.type`, "basic") }),
];

/** A template for a task. Sections hold the properties that are shown, by their headings. */
function template(
  id: string,
  name: string,
  description: string,
  always: Property[],
  sections: Record<string, Property[]>,
) {
  return {
    $schema: "@camunda/zeebe-element-templates-json-schema",
    id: `mortise.${id}`,
    version: 1,
    name,
    description,
    appliesTo: ["bpmn:Task"],
    elementType: { value: "bpmn:ServiceTask" },
    groups: Object.keys(sections).map((label) => ({ id: label, label, openByDefault: true })),
    properties: [
      ...always,
      ...Object.entries(sections).flatMap(([group, all]) => all.map((property) => ({ ...property, group }))),
    ],
  };
}

const http = template("http", "HTTP call", "Calls a server.", [jobType("mortise:http")], {
  Request: [
    choice("method", "Method", { GET: "GET", POST: "POST", PUT: "PUT", PATCH: "PATCH", DELETE: "DELETE" }),
    input("url", "URL", required),
    input("queryParameters", "Query parameters", expression),
    input("headers", "Headers", expression),
    input("body", "Body", { type: "Text", ...when("method", "POST", "PUT", "PATCH", "DELETE") }),
    input("timeout", "Time limit", { placeholder: "PT30S" }),
    ...authentication("authentication"),
  ],
  Result: [
    ...result("response"),
    header("errorCodes", "Statuses that throw errors", { placeholder: "404=NOT_FOUND, 4xx=REJECTED" }),
  ],
});

const mail = template("email", "Send mail", "Sends a mail by SMTP.", [jobType("mortise:email")], {
  Mail: [
    input("from", "From", required),
    input("to", "To", required),
    input("cc", "Cc"),
    input("bcc", "Bcc"),
    input("replyTo", "Reply to"),
    input("subject", "Subject"),
    input("text", "Text", { type: "Text" }),
    input("html", "HTML", { type: "Text" }),
    input("attachments", "Attachments", { ...expression, description: "A document, or a list of them." }),
  ],
  Server: [
    input("smtp.host", "Host", required),
    choice("smtp.security", "Security", { STARTTLS: "starttls", TLS: "tls", None: "none" }),
    input("smtp.port", "Port", { description: "587 for STARTTLS, 465 for TLS, and else 25, unless you give one." }),
    input("smtp.username", "User name"),
    input("smtp.password", "Password", { description: secret.description }),
  ],
  Result: result("response"),
});

const providers = {
  OpenAI: "openai",
  Anthropic: "anthropic",
  "Amazon Bedrock": "bedrock",
  "Compatible with OpenAI": "openaiCompatible",
};

function providerInputs(type: string): Property[] {
  const own = (name: string, label: string, more: Property = {}) =>
    input(`provider.${type}.${name}`, label, { ...more, ...when("provider.type", type) });
  const model = own("model.model", "Model", required);
  if (type === "bedrock") {
    const keys = [
      own("authentication.accessKey", "Access key", secret),
      own("authentication.secretKey", "Secret key", secret),
    ];
    return [own("region", "Region", required), ...keys, model];
  }
  if (type === "openaiCompatible") {
    const key = own("authentication.apiKey", "API key", { description: secret.description });
    return [own("endpoint", "Endpoint", required), key, model];
  }
  return [own("authentication.apiKey", "API key", secret), model];
}

const agent = {
  ...template(
    "agent",
    "AI agent",
    "Lets a language model choose among the elements in this sub-process.",
    [
      jobType("io.camunda.agenticai:aiagent-job-worker:1"),
      hidden("toolCallResults", { type: "zeebe:adHoc", property: "outputCollection" }),
      hidden("={id: toolCall._meta.id, name: toolCall._meta.name, content: toolCallResult}", {
        type: "zeebe:adHoc",
        property: "outputElement",
      }),
    ],
    {
      Provider: [choice("provider.type", "Provider", providers), ...Object.values(providers).flatMap(providerInputs)],
      Prompt: [
        input("data.systemPrompt.prompt", "Instructions", { type: "Text" }),
        input("data.userPrompt.prompt", "Request", { type: "Text", ...required }),
        input("data.userPrompt.documents", "Documents", expression),
        input("data.limits.maxModelCalls", "Most calls of the model", { placeholder: "10" }),
      ],
      Result: [
        choice("data.response.format.type", "Format", { Text: "text", JSON: "json" }),
        input("data.response.format.schema", "JSON Schema", {
          ...expression,
          ...when("data.response.format.type", "json"),
        }),
        ...result("agent"),
      ],
    },
  ),
  appliesTo: ["bpmn:SubProcess"],
  elementType: { value: "bpmn:AdHocSubProcess" },
};

const mcpType = jobType("io.camunda.agenticai:mcpremoteclient:1");
const mcpServer = [
  input("data.transport.http.url", "URL", required),
  input("data.transport.http.headers", "Headers", expression),
  ...authentication("data.transport.http.authentication"),
];

const mcpTools = template(
  "mcp-tools",
  "MCP tools for an agent",
  "Gives the agent around it the tools of an MCP server.",
  [
    mcpType,
    hidden("mcpClient", { type: "zeebe:property", name: "io.camunda.agenticai.gateway.type" }),
    fixed("data.connectorMode.toolOperation.method", "=toolCall.method"),
    fixed("data.connectorMode.toolOperation.params", "=toolCall.params"),
    hidden("toolCallResult", { type: "zeebe:taskHeader", key: "resultVariable" }),
  ],
  {
    Server: mcpServer,
    Tools: [
      input("data.tools.included", "Only these", expression),
      input("data.tools.excluded", "Not these", expression),
    ],
  },
);

const mcpCall = template(
  "mcp-call",
  "MCP call",
  "Calls one tool of an MCP server.",
  [mcpType, fixed("data.connectorMode.type", "standalone"), fixed("data.connectorMode.operation.type", "tools/call")],
  {
    Server: mcpServer,
    Tool: [
      input("data.connectorMode.operation.toolName", "Tool", required),
      input("data.connectorMode.operation.toolArguments", "Arguments", expression),
    ],
    Result: result("response"),
  },
);

export const ownTemplates = [http, mail, agent, mcpTools, mcpCall];
