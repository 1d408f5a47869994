"""A library's API on Django REST framework and drf-spectacular, with every default: django_app.py FOLDER PORT"""

import sys

import django
from django.conf import settings

folder, port = sys.argv[1:]
settings.configure(
    SECRET_KEY="only-for-tests",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{folder}/library.db"}},
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "rest_framework.authtoken", "drf_spectacular"],
    REST_FRAMEWORK={
        "DEFAULT_AUTHENTICATION_CLASSES": ["rest_framework.authentication.TokenAuthentication"],
        "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
        "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination",
        "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
        "PAGE_SIZE": 10,
    },
)
django.setup()

# These modules can be imported only once Django is set up.
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, models
from django.urls import include, path
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework import decorators, pagination, routers, serializers, viewsets
from rest_framework.authtoken.models import Token
from rest_framework.authtoken.views import obtain_auth_token


class Book(models.Model):
    title = models.CharField(max_length=50, unique=True)
    year = models.IntegerField(null=True, blank=True)
    added = models.DateTimeField(auto_now_add=True)

    class Meta:
        app_label = "library"
        ordering = ("id",)


class BookSerializer(serializers.ModelSerializer):
    class Meta:
        model = Book
        fields = "__all__"


class UserSerializer(serializers.ModelSerializer):
    class Meta:
        model = User
        fields = ("id", "username", "email", "password")


class SearchSerializer(serializers.Serializer):
    text = serializers.CharField()


class BookViewSet(viewsets.ModelViewSet):
    queryset = Book.objects.all()
    serializer_class = BookSerializer

    @extend_schema(request=SearchSerializer, responses=BookSerializer(many=True))
    @decorators.action(detail=False, methods=["post"])
    def search(self, request):
        page = self.paginate_queryset(self.queryset.filter(title__contains=request.data["text"]))
        return self.get_paginated_response(BookSerializer(page, many=True).data)


class NewestFirst(pagination.CursorPagination):
    ordering = "-id"


class ArrivalViewSet(viewsets.ReadOnlyModelViewSet):
    queryset = Book.objects.all()
    serializer_class = BookSerializer
    pagination_class = NewestFirst


class UserViewSet(viewsets.ReadOnlyModelViewSet):
    queryset = User.objects.order_by("id")
    serializer_class = UserSerializer
    pagination_class = pagination.LimitOffsetPagination


router = routers.DefaultRouter()
router.register("books", BookViewSet)
router.register("arrivals", ArrivalViewSet, basename="arrival")
router.register("users", UserViewSet)
urlpatterns = [
    path("api/v1/", include(router.urls)),
    path("api-token-auth/", obtain_auth_token),
    path("schema/", SpectacularAPIView.as_view()),
]

call_command("migrate", verbosity=0)
with connection.schema_editor() as editor:
    editor.create_model(Book)
Token.objects.create(user=User.objects.create_user("ada", password="analytical-engine"), key="django-token-a41f6c")
call_command("runserver", f"127.0.0.1:{port}", use_reloader=False)
