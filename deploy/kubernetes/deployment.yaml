apiVersion: apps/v1
kind: Deployment
metadata:
  name: relay
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: relay}
  template:
    metadata:
      labels: {app.kubernetes.io/name: relay}
    spec:
      automountServiceAccountToken: false
      # Their variables would begin with RELAY_, like the settings.
      enableServiceLinks: false
      # The drain, 5 seconds for calls in flight, and some to spare.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: relay}
      containers:
        - name: coordinator
          image: relay
          envFrom:
            - configMapRef: {name: relay-settings}
          env:
            - name: RELAY_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: relay-database, key: url}
            - {name: RELAY_WEB_LISTEN, value: "0.0.0.0:7448"}
            - {name: RELAY_WEB_BEHIND_PROXY, value: "true"}
            # Time for the balancer to stop sending new connections here.
            - {name: RELAY_DRAIN, value: 10s}
          ports:
            - {name: grpc, containerPort: 7447}
            - {name: web, containerPort: 7448}
            - {name: monitor, containerPort: 7449}
          # Five minutes, for migrations.
          startupProbe:
            httpGet: {path: /readyz, port: monitor}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 150
          readinessProbe:
            httpGet: {path: /readyz, port: monitor}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: monitor}
            timeoutSeconds: 5
          resources:
            requests: {cpu: 250m, memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: cache, mountPath: /var/lib/relay}
            - {name: keys, mountPath: /var/lib/relay/keys, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        # But for the keys, all that a replica keeps can be made again from the database.
        - {name: cache, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
        - name: keys
          # 0440, in decimal because YAML's versions disagree on octal.
          secret: {secretName: relay-keys, defaultMode: 288}
