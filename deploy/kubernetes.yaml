# Three nodes of Mortise on a PostgreSQL or MongoDB of your own. They need the Secret
# "mortise" and a first API key; docs/containers.md says how to make both.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mortise
  labels:
    app.kubernetes.io/name: mortise
spec:
  replicas: 3
  selector:
    matchLabels:
      app.kubernetes.io/name: mortise
  strategy:
    type: RollingUpdate
    rollingUpdate:
      # Once a node has upgraded the database, the older ones no longer write. So all
      # new nodes start at once, and no old one stops before a new one is ready.
      maxSurge: 100%
      maxUnavailable: 0
  # Longer than the startup probe waits.
  progressDeadlineSeconds: 3900
  template:
    metadata:
      labels:
        app.kubernetes.io/name: mortise
    spec:
      # Longer than --drain-delay and --drain-timeout together.
      terminationGracePeriodSeconds: 45
      automountServiceAccountToken: false
      # They would add variables named MORTISE_…, which is how flags are set.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: mortise
      containers:
        - name: mortise
          # Replace this with the name under which you pushed the image.
          image: mortise:VERSION
          args: [serve, --listen, ":8080", --log-format, json, --drain-delay, 5s, --drain-timeout, 30s]
          env:
            - name: MORTISE_DB
              valueFrom:
                secretKeyRef: { name: mortise, key: db }
            - name: MORTISE_SECRETS_KEY
              valueFrom:
                secretKeyRef: { name: mortise, key: secrets-key }
          ports:
            - name: http
              containerPort: 8080
          # A node that upgrades a large database builds indexes before it answers. This allows an hour.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 1800
          # It does not ask the database, whose outage a restart would not mend.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          # It waits up to 2 seconds for a write.
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            # The node reads this limit, and stays within it.
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: mortise
  labels:
    app.kubernetes.io/name: mortise
spec:
  selector:
    app.kubernetes.io/name: mortise
  ports:
    - { name: http, port: 8080, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: mortise
  labels:
    app.kubernetes.io/name: mortise
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: mortise
