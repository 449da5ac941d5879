# TCP must pass through: a balancer that ends TLS removes the client's certificate.
apiVersion: v1
kind: Service
metadata:
  name: relay
spec:
  type: LoadBalancer
  # Keeps clients' addresses, by which attempts to log in are limited.
  externalTrafficPolicy: Local
  selector: {app.kubernetes.io/name: relay}
  ports:
    - {name: relay, port: 7447, targetPort: grpc}
---
# Plain HTTP, for an Ingress or Gateway of yours that ends TLS at RELAY_WEB_URL.
apiVersion: v1
kind: Service
metadata:
  name: relay-web
spec:
  selector: {app.kubernetes.io/name: relay}
  ports:
    - {name: http, port: 80, targetPort: web}
