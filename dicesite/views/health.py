"""The site's health, for a monitor or a load balancer."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from dicesite import health
from games.web.lanes import Lane, lane


@lane(Lane.HEALTH)
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    report = health.check()
    return JsonResponse(report, status=503 if report["status"] == "down" else 200)
